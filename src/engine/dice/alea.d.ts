// seedrandom's own entry loads six more generators and Node's crypto, which slows every start.
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): import("seedrandom").PRNG;
}
