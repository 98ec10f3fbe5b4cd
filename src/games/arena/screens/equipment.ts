import type { Option } from "../../../engine/choice.js";
import { capitalised } from "../../../engine/words.js";
import { Profile } from "../character/profile.js";
import { differences } from "../narration/phrases.js";
import type { Belongings } from "../store/belongings.js";
import { itemNamed } from "../store/catalogue.js";
import { fits } from "../store/fitting.js";
import type { Stack } from "../store/pack.js";
import { type Possession, type Slot, SLOTS } from "../store/slots.js";
import { type Figures, figuresOf } from "../tournament/billing.js";
import type { Career } from "../tournament/career.js";
import { type Door, pickIn, type Screen, stayIn } from "./choices.js";
import { described, drawbackOf } from "./suitability.js";

interface Outfitting extends Option {
  readonly after: Belongings;
}

/** A slot is listed once there is something to put in it, or to take out. */
export function equipItems(career: Career): Screen {
  return stayIn(career, () => {
    const { belongings } = career;
    const slots = SLOTS.filter((slot) => belongings.gear[slot] ?? spares(belongings, slot)[0]);
    const options = slots.map((slot) => doorTo(slot, belongings));
    return { topic: "equipment", prompt: "Change which?", options };
  });
}

/** The ids that lead from the list of slots to equipping a thing. */
export function routeToEquip(slot: Slot, thing: Possession): string[] {
  return [`slot ${slot}`, puttingId(slot, thing)];
}

function spares({ pack }: Belongings, slot: Slot): Stack[] {
  return pack.filter(({ name }) => fits(itemNamed(name), slot));
}

function doorTo(slot: Slot, belongings: Belongings): Door {
  const held = belongings.gear[slot];
  const others = spares(belongings, slot).length;
  const spare = others > 0 ? `; ${others} in your pack would fit` : "";
  const hint = `${held ? described(held) : "empty"}${spare}`;
  const enter = (career: Career): Screen => change(career, slot);
  return { id: `slot ${slot}`, label: capitalised(slot), hint, enter };
}

function* change(career: Career, slot: Slot): Screen {
  const before = figuresWith(career, career.belongings);
  const options = outfittings(career, slot);
  const picked = yield* pickIn(career, { topic: "list", prompt: capitalised(slot), options });
  if (!picked) return;
  career.change(career.owning(picked.after));
  const item = picked.after.gear[slot]?.name ?? null;
  career.emit({ type: "equipped", slot, item, before, after: figuresWith(career, picked.after) });
}

function outfittings(career: Career, slot: Slot): Outfitting[] {
  const { belongings } = career;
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
  const after = career.belongings.equipping(slot, thing);
  const notes = [effectOf(career, after) || item.about, drawbackOf(item, career.gladiator)];
  const hint = notes.filter(Boolean).join("; ");
  return { id: puttingId(slot, thing), label: capitalised(described(thing)), hint, after };
}

function puttingId(slot: Slot, thing: Possession): string {
  return `put ${described(thing)} in ${slot}`;
}

function effectOf(career: Career, after: Belongings): string {
  return differences(figuresWith(career, career.belongings), figuresWith(career, after));
}

function figuresWith({ gladiator }: Career, { gear }: Belongings): Figures {
  return figuresOf(Profile.of({ ...gladiator, gear }));
}
