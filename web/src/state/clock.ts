// A game's three minutes. They pass only while the timer is on and the game is in view.

export interface Clock {
  readonly on: boolean;
  /** The milliseconds that were left when it last started or stopped. */
  readonly left: number;
  /** When it started, as `Date.now` counts; null while it stands still. */
  readonly since: number | null;
}

export const unusedClock: Clock = { on: false, left: 180_000, since: null };

export const isUsed = ({ on, left }: Clock) => on || left < unusedClock.left;

export const timeLeft = ({ left, since }: Clock) =>
  Math.max(0, left - (since === null ? 0 : Math.max(0, Date.now() - since)));

export const isTimeUp = (clock: Clock) => clock.on && timeLeft(clock) === 0;

export const paused = (clock: Clock): Clock =>
  clock.since === null ? clock : { ...clock, left: timeLeft(clock), since: null };

export const resumed = (clock: Clock): Clock =>
  clock.on && clock.since === null && clock.left > 0 ? { ...clock, since: Date.now() } : clock;

/** A tab saves a running clock every second. If it has ceased to, it has died, and no time passed. */
export const takenOver = (clock: Clock): Clock =>
  resumed(Date.now() - (clock.since ?? Infinity) > 5000 ? { ...clock, since: null } : clock);

/** Time that is spent stays spent. */
export const switched = (clock: Clock, on: boolean): Clock => ({ ...paused(clock), on });
