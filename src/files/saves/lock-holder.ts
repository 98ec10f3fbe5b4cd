import { createHash, randomUUID } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../disk.js";
import { ifPossible } from "../attempt.js";

const SIGNATURE = /^([1-9]\d*)-(\d+)-([0-9a-f]{8})-[0-9a-f]{8}$/;
const UNKNOWN_START_TIME = "0";

/** The process that holds a lock. PIDs are reused, so its start time is compared as well. */
export class LockHolder {
  private constructor(
    readonly pid: number,
    private readonly startTime: string,
    private readonly machine: string,
  ) {}

  /** Returns a unique lock name for this process. */
  static freshSignature(): string {
    const { startTime } = statusOf(process.pid);
    return [process.pid, startTime, thisMachine(), randomUUID().slice(0, 8)].join("-");
  }

  static fromSignature(signature: string): LockHolder | undefined {
    const [, pid, startTime, machine] = SIGNATURE.exec(signature) ?? [];
    return pid && startTime && machine
      ? new LockHolder(Number(pid), startTime, machine)
      : undefined;
  }

  isLocal(): boolean {
    return this.machine === thisMachine();
  }

  /** A suspended or busy process counts as alive. This works only for a process on this machine. */
  isAlive(): boolean {
    const { startTime, isDead } = statusOf(this.pid);
    return exists(this.pid) && !isDead && [this.startTime, UNKNOWN_START_TIME].includes(startTime);
  }
}

/** A container has its own PID namespace, so it counts as another machine. */
function thisMachine(): string {
  const pidNamespace = ifPossible(() => readlinkSync("/proc/self/ns/pid")) ?? "";
  return createHash("sha256").update(hostname()).update(pidNamespace).digest("hex").slice(0, 8);
}

/** Reads `/proc`, which only Linux has. A zombie process still has its PID, but counts as dead. */
function statusOf(pid: number): { startTime: string; isDead: boolean } {
  const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "";
  const afterName = status.slice(status.lastIndexOf(") ") + 2).split(" ");
  return { startTime: afterName[19] ?? UNKNOWN_START_TIME, isDead: afterName[0] === "Z" };
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
