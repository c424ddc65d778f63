"""`jukras verify`: check a table's record against its commitments."""

from jukras import records
from jukras.cli.options import FileArgument, LangOption, words_for
from jukras.table import fairness


def command(file: FileArgument, lang: LangOption = None) -> None:
    say = words_for(lang)
    proofs = fairness.verify(records.read_record(file))
    for number, proof in enumerate(proofs, 1):
        seats = [seat for seat, share in enumerate(proof.shares) if share]
        key = "verify.deal" if seats else "verify.deal_without_shares"
        print(say(key, deal=number, commitment=fairness.digest(proof.secret), seats=seats))
    print(say("verify.ok", count=len(proofs)))
