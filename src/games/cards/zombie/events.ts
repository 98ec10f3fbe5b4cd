/** Players are given by seat, from 0. */
export type ZombieEvent =
  | { type: "creeper-placed"; player: number; card: string; zombies: number; text: string }
  | { type: "creeper-killed"; player: number; card: string; owner: number }
  | { type: "boss-changed"; player: number | null };
