export const hour = 60 * 60;
const day = 24 * hour;

/** A time that does not go back when the device's clock does. All are Unix seconds. */
export interface Clock {
  /** The latest time known to have come. */
  readonly seen: number;
  /** What the device's clock said last. */
  readonly reading: number;
  /** When the newest certificate so far was signed. */
  readonly issued: number;
}

export const seconds = (time: Date | null) => Math.floor((time?.getTime() ?? 0) / 1000);

/** The clock after another reading of the device's. */
export function at(clock: Clock, reading: number): Clock {
  // Time still passes on a clock that was set back. But a step of over 30 days, or
  // to within a day of `seen`, is more likely a correction, so it is not counted.
  const step = reading - clock.reading;
  const passed = step > 0 && step <= 30 * day && reading < clock.seen - day ? step : 0;
  return { seen: Math.max(clock.seen + passed, reading), reading, issued: clock.issued };
}

/** Believes the service's time, and so forgets a reading that was wrongly far ahead. */
export const reset = (clock: Clock, issued: number, reading: number): Clock => ({
  seen: Math.max(issued, reading),
  reading,
  issued: Math.max(clock.issued, issued),
});

/** Whether the clock has moved by an hour, or past a certificate's end. */
export const worthSaving = (clock: Clock, saved: Clock, end: number) =>
  clock.seen - saved.seen >= hour || saved.reading - clock.reading >= hour || (saved.seen < end && end <= clock.seen);
