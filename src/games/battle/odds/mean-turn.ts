import { total } from "../../../engine/total.js";
import { meanUpTo } from "./dice-chances.js";
import { type Wounding, woundings } from "./landings.js";
import type { Striker } from "./solver-fighter.js";

/**
 * A quick lower bound on a turn's mean damage at a target without defences, and exact for one plain
 * blow. It counts only blows that land, and only the largest part of each.
 */
export function leastMeanTurn({ scene, routine }: Striker): number {
  const ceiling = scene.target.capped(Infinity);
  const meanOf = ({ chance, parts, isHalved }: Wounding): number =>
    isHalved ? 0 : chance * Math.max(0, ...parts.map(({ dice }) => meanUpTo(ceiling, dice)));
  return total(
    routine,
    (chain) => Number(chain.spec.times ?? 1) * total(woundings(chain, scene), meanOf),
  );
}
