import { useState } from "preact/hooks";
import { toast } from "../app/notices";
import { settings } from "../app/settings";
import { say } from "../app/words";
import { Avatar } from "../board/SeatPlate";
import { Seating } from "../board/seating";
import type { Person, Seat } from "../net/protocol";
import type { Session } from "../table/session";
import { Button, IconButton } from "../ui/controls";
import { question, useConfirm } from "../ui/Dialog";
import { NameField } from "./NameForm";

/** Who sits where and who watches, with all that the viewer may do about it. */
export function Seats({ session }: { session: Session }) {
  const { table, me, stage } = session.live;
  // The host first picks a seat to swap or a watcher to seat, and then where to.
  const [picked, setPicked] = useState<{ seat: Seat } | { person: number } | null>(null);
  const [confirm, ask] = useConfirm();
  const seating = Seating.at(table, me.seat);
  const betweenMatches = stage === "lobby" || stage === "over";
  const nameOf = (person: Person) => person.name || say("seat.guest");

  function sit(seat: Seat | null) {
    if (me.person !== null) session.send({ type: "sit", seat });
    else if (settings.name.value.trim() || table.listed)
      session.send({ type: "join", name: settings.name.value, seat });
    else {
      toast(say("name.needed"));
      document.querySelector<HTMLElement>("input[name=name]")?.focus();
    }
  }

  const watch = () => (betweenMatches || me.seat === null ? sit(null) : ask(question("seat.watch", () => sit(null))));

  function place(seat: Seat) {
    if (picked && "seat" in picked) session.send({ type: "swap", seats: [picked.seat, seat] });
    else if (picked) session.send({ type: "seat", person: picked.person, seat });
    setPicked(null);
  }

  function personAt(seat: Seat): Person | null {
    const { person = null, name = "" } = table.seats[seat]?.player ?? {};
    return person === null ? null : { id: person, name };
  }

  function remove(person: Person | null) {
    if (!me.host || !person || person.id === me.person) return null;
    const name = nameOf(person);
    const onYes = () => session.send({ type: "remove", person: person.id });
    const onClick = () => ask({ title: say("seat.remove.sure", { name }), yes: say("seat.remove.yes"), onYes });
    return <IconButton icon="close" action="remove" label={say("seat.remove", { name })} onClick={onClick} />;
  }

  function actions(seat: Seat) {
    const person = personAt(seat);
    const { absent, stand_in } = table.seats[seat] ?? {};
    if (picked) {
      const fits = "seat" in picked ? picked.seat !== seat : !person;
      return (
        fits && (
          <Button look="primary" action="place" onClick={() => place(seat)}>
            {say("seat.here")}
          </Button>
        )
      );
    }
    return (
      <>
        {me.open_seats.includes(seat) && !(me.host && me.seat !== null) && (
          <Button look={me.seat === null ? "primary" : undefined} action="sit" onClick={() => sit(seat)}>
            {say("seat.sit")}
          </Button>
        )}
        {person && absent && !stand_in && !betweenMatches && (me.host || me.seat !== null) && me.seat !== seat && (
          <IconButton
            icon="bot"
            action="seat-stand-in"
            label={say("seat.stand_in")}
            onClick={() => session.send({ type: "stand_in", seat })}
          />
        )}
        {me.host && stage !== "playing" && (
          <IconButton
            icon="swap"
            action="swap"
            label={say("seat.swap", { name: seating.name(seat) })}
            onClick={() => setPicked({ seat })}
          />
        )}
        {remove(person)}
      </>
    );
  }

  function status(seat: Seat): string {
    const person = personAt(seat);
    const { connected, stand_in } = table.seats[seat] ?? {};
    if (!person)
      return stage === "lobby" ? say("seat.free.about") : `${say("seat.bot")} · ${say(`level.${table.level}`)}`;
    const notes = [
      seat === me.seat && person.name && say("term.you"),
      person.id === table.host && say("seat.host"),
      stand_in ? say("badge.stand_in") : !connected && say("badge.away"),
    ];
    return notes.filter(Boolean).join(" · ");
  }

  const teams = seating.size === 4 ? [seating.team(0), seating.team(1)] : [seating.seats];
  return (
    <div class="stack">
      {me.person === null && <NameField />}
      {teams.map((seats, team) => (
        <div key={seats[0]}>
          {teams.length > 1 && <p class="overline">{say("seat.pair", { number: team + 1 })}</p>}
          <ul class="rows">
            {seats.map((seat) => {
              const free = stage === "lobby" && seating.isBot(seat);
              return (
                <li key={seat} data-chair={seat} class={free ? "free" : ""}>
                  <Avatar seating={seating} seat={seat} />
                  <span class="grow">
                    <bdi>{free ? say("seat.free") : seating.name(seat)}</bdi>
                    <small>{status(seat)}</small>
                  </span>
                  {actions(seat)}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      {table.watchers.length > 0 && (
        <div>
          <p class="overline">{say("seat.watchers")}</p>
          <ul class="rows" data-watchers>
            {table.watchers.map((person) => (
              <li key={person.id}>
                <bdi class="grow">{nameOf(person)}</bdi>
                {me.host && !picked && table.seats.some(({ player }) => player.bot) && (
                  <Button action="seat-guest" onClick={() => setPicked({ person: person.id })}>
                    {say("seat.give")}
                  </Button>
                )}
                {remove(person)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {me.host && stage === "playing" && <small>{say("seat.swap.later")}</small>}
      {picked ? (
        <Button onClick={() => setPicked(null)}>{say("page.cancel")}</Button>
      ) : (
        (me.seat !== null || me.person === null || me.queued) && (
          <Button look="quiet" action="watch" onClick={watch}>
            {say("seat.watch")}
          </Button>
        )
      )}
      {confirm}
    </div>
  );
}
