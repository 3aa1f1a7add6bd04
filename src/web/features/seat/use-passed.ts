import { useEffect, useState } from 'react';

/** Whether a moment, by `Date.now`, has come. */
export function usePassed(moment: number): boolean {
  const [reached, setReached] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setReached(moment), moment - Date.now());
    return () => clearTimeout(timer);
  }, [moment]);
  return reached === moment || Date.now() >= moment;
}
