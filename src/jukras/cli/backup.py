"""`jukras backup`: a consistent copy of a server's database."""

from jukras.cli.options import FileArgument, LangOption, words_for
from jukras.cli.output import printable
from jukras.cli.serve import DataOption
from jukras.server.settings import default_data_folder
from jukras.store import DATABASE, back_up


def command(file: FileArgument, data: DataOption = None, lang: LangOption = None) -> None:
    say = words_for(lang)
    target = file / DATABASE if file.is_dir() else file
    count = back_up(data or default_data_folder(), target)
    print(printable(say("backup.done", file=target, count=count, name=DATABASE)))
