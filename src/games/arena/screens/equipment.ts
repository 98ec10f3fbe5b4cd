import type { Option } from "../../../engine/choice.js";
import { groupedBy, type NonEmpty } from "../../../engine/grouped-by.js";
import { capitalised } from "../../../text/words.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Stack } from "../gear/pack.js";
import { placeOf, type Possession, type Slot, SLOTS } from "../gear/slots.js";
import type { Belongings } from "../store/belongings.js";
import { itemNamed } from "../store/catalogue.js";
import { fits } from "../store/fitting.js";
import type { Career } from "../tournament/career.js";
import { figuresOf, type KeyFigures, warningsOf } from "../tournament/fight-card.js";
import { type Dialogue, type Door, pickIn, type Room, stayIn } from "./choices.js";
import { differences, tallied } from "./figure-words.js";
import { described, drawbackOf } from "./suitability.js";

interface Outfitting extends Option {
  readonly after: Belongings;
}

/** Slots of one kind share a line, so that the menu is short and its numbers never move. */
const RACKS = [...groupedBy(SLOTS, rackOf)];

export function equipItems(career: Career): Dialogue {
  return stayIn(career, () => {
    const options = RACKS.map(([rack, slots]) => doorToRack(rack, slots, career.belongings()));
    return { topic: "equipment", prompt: "Change which?", options };
  });
}

function rackOf(slot: Slot): string {
  const place = placeOf(slot);
  if (["armour", "hand", "shield arm"].includes(place)) return slot;
  return ["potion", "scroll", "wand", "rod"].includes(place) ? `${place}s` : "worn items";
}

function doorToRack(rack: string, slots: NonEmpty<Slot>, belongings: Belongings): Door {
  if (slots.length === 1) return doorTo(slots[0], belongings);
  const label = capitalised(rack);
  const enter = (career: Career): Dialogue => stayIn(career, () => rackRoom(label, slots, career));
  return { id: `rack ${rack}`, label, hint: contentsOf(slots, belongings), enter };
}

function rackRoom(prompt: string, slots: readonly Slot[], career: Career): Room<Door> {
  const belongings = career.belongings();
  return { topic: "list", prompt, options: slots.map((slot) => doorTo(slot, belongings)) };
}

function contentsOf(slots: readonly Slot[], belongings: Belongings): string {
  const held = slots.flatMap((slot) => belongings.gear[slot] ?? []).map(described);
  const others = new Set(slots.flatMap((slot) => spares(belongings, slot))).size;
  return `${tallied(held) || "empty"}${others > 0 ? `; ${others} in your pack would fit` : ""}`;
}

/** The ids that lead from the list of slots to equipping a thing. */
export function routeToEquip(slot: Slot, thing: Possession): string[] {
  return [`rack ${rackOf(slot)}`, `slot ${slot}`, puttingId(slot, thing)];
}

function spares({ pack }: Belongings, slot: Slot): Stack[] {
  return pack.filter(({ name }) => fits(itemNamed(name), slot));
}

function doorTo(slot: Slot, belongings: Belongings): Door {
  const hint = contentsOf([slot], belongings);
  const enter = (career: Career): Dialogue => change(career, slot);
  return { id: `slot ${slot}`, label: capitalised(slot), hint, enter };
}

function* change(career: Career, slot: Slot): Dialogue {
  const options = outfittings(career, slot);
  if (options.length === 0) return career.emit({ type: "hindered", reason: "nothing fits" });
  const picked = yield* pickIn(career, { topic: "list", prompt: capitalised(slot), options });
  if (picked) equip(career, slot, picked.after);
}

function equip(career: Career, slot: Slot, belongings: Belongings): void {
  const before = figuresWith(career, career.belongings());
  const after = figuresWith(career, belongings);
  const item = belongings.gear[slot]?.name ?? null;
  career.own(belongings);
  career.emit({ type: "equipped", slot, item, before, after });
}

function outfittings(career: Career, slot: Slot): Outfitting[] {
  const belongings = career.belongings();
  const options = spares(belongings, slot).map((thing) => putting(career, slot, thing));
  if (!belongings.gear[slot]) return options;
  const after = belongings.stowing(slot);
  return [
    ...options,
    { id: `empty ${slot}`, label: "Nothing", hint: effectOf(career, after), after },
  ];
}

function putting(career: Career, slot: Slot, thing: Possession): Outfitting {
  const item = itemNamed(thing.name);
  const belongings = career.belongings();
  const after = belongings.equipping(slot, thing);
  const notes = [effectOf(career, after) || item.about, drawbackOf(item, career.gladiator)];
  const hint = [...notes, ...warningsBrought(career, after)].filter(Boolean).join("; ");
  return { id: puttingId(slot, thing), label: capitalised(described(thing)), hint, after };
}

function warningsBrought(career: Career, after: Belongings): string[] {
  const known = warningsOf(career.profileOf(career.gladiator));
  return warningsOf(profileWith(career, after)).filter((warning) => !known.includes(warning));
}

function puttingId(slot: Slot, thing: Possession): string {
  return `put ${described(thing)} in ${slot}`;
}

function effectOf(career: Career, after: Belongings): string {
  return differences(figuresWith(career, career.belongings()), figuresWith(career, after));
}

function figuresWith(career: Career, belongings: Belongings): KeyFigures {
  return figuresOf(profileWith(career, belongings));
}

function profileWith(career: Career, { gear }: Belongings): ArenaProfile {
  return career.profileOf({ ...career.gladiator, gear });
}
