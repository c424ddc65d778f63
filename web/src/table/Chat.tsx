import { useEffect, useRef, useState } from "preact/hooks";
import { settings } from "../app/settings";
import { say } from "../app/words";
import { config } from "../net/http";
import { IconButton, submitting } from "../ui/controls";
import { Toggle } from "../ui/SettingsDialog";
import type { Session } from "./session";

export function ChatButton({ session, onClick }: { session: Session; onClick: () => void }) {
  const count = session.unreadChat.value;
  const label = count ? say("chat.unread", { count }) : say("menu.chat");
  return (
    <IconButton icon="chat" label={label} action="chat" onClick={onClick}>
      {count > 0 && <span class="unread" />}
    </IconButton>
  );
}

export function Chat({ session }: { session: Session }) {
  const [text, setText] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const { chat, me } = session.live;
  const lines = settings.muteChat.value ? chat.filter((line) => line.person === me.person) : chat;
  useEffect(() => {
    session.unreadChat.value = 0;
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [chat, session]);

  async function send() {
    if (!text.trim()) return;
    setText("");
    if (!(await session.send({ type: "chat", text }))) setText((since) => since || text);
  }

  return (
    <>
      {lines.length === 0 && <p class="muted">{say(settings.muteChat.value ? "chat.muted" : "chat.empty")}</p>}
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol ref={list} class="chat" tabIndex={0} aria-label={say("menu.chat")}>
          {lines.map((line, index) => (
            <li key={index} class={line.person === me.person ? "own" : ""}>
              <bdi>{line.name || say("seat.guest")}</bdi> <span dir="auto">{line.text}</span>
            </li>
          ))}
        </ol>
      )}
      <form class="inline-form" onSubmit={submitting(send)}>
        <input
          name="chat"
          aria-label={say("chat.message")}
          placeholder={say("chat.message")}
          autoComplete="off"
          maxLength={config.value?.limits.chat}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton icon="send" label={say("chat.send")} submit />
      </form>
      <Toggle name="mute_chat" state={settings.muteChat} />
    </>
  );
}
