import type { Option } from '../../../games/registries/types.js';

export type OptionOf<Type extends Option['type']> = Extract<Option, { readonly type: Type }>;

export function optionsOf<Type extends Option['type']>(options: readonly Option[], type: Type): OptionOf<Type>[] {
  return options.filter((option): option is OptionOf<Type> => option.type === type);
}

export function offers(options: readonly Option[], type: Option['type']): boolean {
  return options.some((option) => option.type === type);
}
