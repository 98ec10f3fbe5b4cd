import { type Place, WAYS } from "./map.js";
import { lyingAt, type ThingName } from "./player.js";
import type { Verb } from "./scenario.js";
import { foundAt, type Name } from "./suspects.js";
import { THINGS, usable } from "./things.js";
import { notesOn, type World } from "./world.js";

/** One kind of thing to do, to any of the targets that the world now offers. */
export interface Action<Target extends string = string> {
  readonly verb: Verb;
  /** How its labels begin. */
  readonly phrase: string;
  readonly isIrreversible?: boolean;
  targets(world: World): readonly Target[];
  perform(target: Target, world: World): void;
}

const TALK: Action<Name> = {
  verb: "talk",
  phrase: "Talk to",
  targets: ({ player, mystery }) => foundAt(player.place, mystery.witnesses()),
  perform: (witness, { mystery, emit }) => emit({ type: "clue-heard", ...mystery.hear(witness) }),
};

const ACCUSE: Action<Name> = {
  verb: "accuse",
  phrase: "Accuse",
  isIrreversible: true,
  targets: ({ player, mystery }) => foundAt(player.place, mystery.suspects()),
  perform(suspect, world) {
    const { mystery } = world;
    expel(suspect, world);
    // No clue leaves the city unheard, or the rest might not single out the traitor.
    if (mystery.isOpen() && !mystery.hasSpoken(suspect)) TALK.perform(suspect, world);
  },
};

function expel(suspect: Name, { mystery, health, countdown, emit }: World): void {
  const before = { healthBefore: health.left, countdownBefore: countdown.left };
  const penalty = mystery.expel(suspect);
  health.losePercent(penalty);
  countdown.losePercent(penalty);
  const after = { health: health.left, countdown: countdown.left };
  emit({ type: "accusation", suspect, correct: mystery.isSolved(), ...before, ...after });
}

const TAKE: Action<ThingName> = {
  verb: "take",
  phrase: "Pick up the",
  targets: ({ player }) => lyingAt(player.place, player.finds),
  perform(thing, { player, emit }) {
    player.take(thing);
    emit({ type: `${thing}-taken` });
  },
};

const USE: Action<ThingName> = {
  verb: "use",
  phrase: "Use the",
  targets: (world) => usable(world.player.inventory, world),
  perform(thing, world) {
    world.player.useUp(thing);
    THINGS[thing].use(world);
  },
};

const GO: Action<Place> = {
  verb: "go",
  phrase: "Go to the",
  targets: ({ player }) => WAYS[player.place],
  perform(place, { player, countdown, emit }) {
    player.walkTo(place);
    emit({ type: "moved", place, countdown: countdown.left });
  },
};

const READ: Action<"notes"> = {
  verb: "read",
  phrase: "Read your",
  targets: () => ["notes"],
  perform: (_, world) => world.emit({ type: "notes-read", notes: notesOn(world) }),
};

export const WHILE_RESCUING: readonly Action[] = [USE, TAKE, GO, READ];
export const WHILE_INQUIRING: readonly Action[] = [TALK, ACCUSE, ...WHILE_RESCUING];
