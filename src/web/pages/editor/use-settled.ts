import { useEffect, useState } from 'react';

const TYPING_GAP_MS = 120;

/** The value once it has stopped changing, so that what is slow to draw does not hold up typing. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_GAP_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
