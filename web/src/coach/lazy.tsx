import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { into } from "../ui/controls";
import { Page } from "../ui/Page";
import { Waiting } from "./Waiting";

/** A screen whose code is fetched when it is first shown, to keep the first load small. */
function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const screen = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load()
        .catch(() => Unreachable)
        .then(into(screen));
    }, []);
    const Screen = screen.value;
    return Screen && <Screen {...props} />;
  };
}

function Unreachable() {
  return (
    <Page title="Jukras" class="notice">
      <Waiting refusal={{ code: "page.unreachable" }} retry={() => location.reload()} />
    </Page>
  );
}

export const LessonScreen = lazy(async () => (await import("./Lesson")).Lesson);
export const SetupScreen = lazy(async () => (await import("./setup/SetupPage")).SetupPage);
export const UploadScreen = lazy(async () => (await import("./review/Upload")).Upload);
export const ReviewScreen = lazy(async () => (await import("./review/ReviewPage")).ReviewPage);
