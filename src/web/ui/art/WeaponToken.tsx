import type { ReactElement } from 'react';
import { drawWeaponToken } from '../../../art/pieces.js';
import { Counter, type CounterProps } from './Counter.js';

export function WeaponToken(props: CounterProps): ReactElement {
  return <Counter draw={drawWeaponToken} {...props} />;
}
