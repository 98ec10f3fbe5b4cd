import { randomInt } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import lockfile from "proper-lockfile";
import { Refusal } from "../../engine/refusal.js";
import { ifPossible } from "../attempt.js";
import { namesIn } from "./names.js";
import { LockHolder } from "./lock-holder.js";

const SUFFIX = ".lock";
const TRIES = 4;
const LONGEST_PAUSE_MS = 25;
/** `onCompromised` does nothing, because `isHeld` detects a lost lock before each write. */
const HEARTBEAT = { realpath: false, stale: 10_000, update: 2_000, onCompromised: (): void => {} };

interface Claim {
  /** The lock's path, less its suffix. */
  readonly stem: string;
  readonly holder: LockHolder;
}

export class InUse extends Refusal {
  constructor(file: string, { stem, holder }: Claim) {
    const where = holder.isLocal() ? `process ${holder.pid}` : "on another machine";
    const remedy = `Close that game first. If there is none, delete ${stem}${SUFFIX}.`;
    super(`${file} is open in another game (${where}). ${remedy}`);
  }
}

/**
 * The right to write one file. proper-lockfile alone judges a lock by its heartbeat, which fails
 * here in three ways: a game suspended with Ctrl-Z would lose its save to a second one, a killed
 * game would block its save for ten seconds, and two games could take over one stale lock together.
 *
 * So each contender makes a lock under its own name and then looks for others, and no lock is ever
 * taken over. A `LockHolder` on this machine is checked by its PID. The library's heartbeat decides
 * only for another machine, and the library removes the lock at exit.
 */
export class Lock {
  private readonly stem: string;

  private constructor(private readonly file: string) {
    this.stem = `${file}.${LockHolder.freshSignature()}`;
    lockfile.lockSync(this.stem, HEARTBEAT);
  }

  /** If two processes lock at the same moment, both release and retry after a random pause. */
  static take(file: string, tries = TRIES): Lock {
    const lock = new Lock(file);
    const rival = lock.rival();
    if (!rival) return lock;
    lock.release();
    if (tries === 1) throw new InUse(file, rival);
    pause(randomInt(LONGEST_PAUSE_MS));
    return Lock.take(file, tries - 1);
  }

  isHeld(): boolean {
    return existsSync(this.stem + SUFFIX);
  }

  release(): void {
    ifPossible(() => lockfile.unlockSync(this.stem, HEARTBEAT));
    ifPossible(() => remove(this.stem));
  }

  private rival(): Claim | undefined {
    const others = claimsOn(this.file).filter((claim) => claim.stem !== this.stem);
    const live = others.filter(isLive);
    for (const claim of others) if (!live.includes(claim)) remove(claim.stem);
    return live[0];
  }
}

function claimsOn(file: string): Claim[] {
  const prefix = `${basename(file)}.`;
  const names = namesIn(dirname(file)).filter((name) => name.startsWith(prefix));
  const stems = names.filter((name) => name.endsWith(SUFFIX)).map((name) => basename(name, SUFFIX));
  return stems.flatMap((stem) => {
    const holder = LockHolder.fromSignature(stem.slice(prefix.length));
    return holder ? [{ stem: join(dirname(file), stem), holder }] : [];
  });
}

/** A suspended process has no heartbeat, so the heartbeat is used only for other machines. */
function isLive({ stem, holder }: Claim): boolean {
  return holder.isLocal() ? holder.isAlive() : lockfile.checkSync(stem, HEARTBEAT);
}

function remove(stem: string): void {
  rmSync(stem + SUFFIX, { recursive: true, force: true });
}

function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
