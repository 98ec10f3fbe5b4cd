import type { Notes } from "./events.js";
import { lyingAt, type ThingName } from "./investigator.js";
import { type MapPlace, WAYS } from "./map.js";
import type { Verb } from "./scenario/scenario.js";
import { foundAt, type SuspectName } from "./suspects.js";
import type { World } from "./world.js";

/** One kind of action, such as talking, with the targets that are available for it. */
export interface TraitorAction<Target extends string = string> {
  readonly verb: Verb;
  /** The first words of its menu labels, such as "Talk to". */
  readonly phrase: string;
  readonly isIrreversible?: boolean;
  targets(notes: Notes, world: World): readonly Target[];
  perform(target: Target, world: World): void;
}

interface Thing {
  isOfUse(world: World): boolean;
  use(world: World): void;
}

const THINGS: Readonly<Record<ThingName, Thing>> = {
  key: { isOfUse: () => true, use: (world) => world.turnKey() },
  conch: { isOfUse: (world) => world.hasCluesLeft(), use: (world) => world.listenToConch() },
  salve: { isOfUse: (world) => world.isPlayerHurt(), use: (world) => world.applySalve() },
};

const TALK: TraitorAction<SuspectName> = {
  verb: "talk",
  phrase: "Talk to",
  targets: ({ place, inquiry }) => foundAt(place, inquiry.witnesses),
  perform: (witness, world) => world.hear(witness),
};

const ACCUSE: TraitorAction<SuspectName> = {
  verb: "accuse",
  phrase: "Accuse",
  isIrreversible: true,
  targets: ({ place, inquiry }) => foundAt(place, inquiry.suspects),
  perform: (suspect, world) => world.accuse(suspect),
};

const TAKE: TraitorAction<ThingName> = {
  verb: "take",
  phrase: "Pick up the",
  targets: ({ place, finds }) => lyingAt(place, finds),
  perform: (thing, world) => world.take(thing),
};

const USE: TraitorAction<ThingName> = {
  verb: "use",
  phrase: "Use the",
  targets: ({ inventory }, world) => inventory.filter((thing) => THINGS[thing].isOfUse(world)),
  perform: (thing, world) => THINGS[thing].use(world),
};

const GO: TraitorAction<MapPlace> = {
  verb: "go",
  phrase: "Go to the",
  targets: ({ place }) => WAYS[place],
  perform: (place, world) => world.walkTo(place),
};

const READ: TraitorAction<"notes"> = {
  verb: "read",
  phrase: "Read your",
  targets: () => ["notes"],
  perform: (_, world) => world.readNotes(),
};

export const WHILE_RESCUING: readonly TraitorAction[] = [USE, TAKE, GO, READ];
export const WHILE_INQUIRING: readonly TraitorAction[] = [TALK, ACCUSE, ...WHILE_RESCUING];
