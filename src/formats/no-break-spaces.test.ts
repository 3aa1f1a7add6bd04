import { expect, test } from 'vitest';
import { readDocument } from './document.js';

const read = (text: string) => {
  const document = readDocument(text.replaceAll('_', '\u00a0'));
  return document.ok ? JSON.stringify(document.value.data).replaceAll('\u00a0', '_') : document.refusal.message;
};

test.each([
  'a:_[_"007",_{name:_Bo,_text:_"x"}_]_\nb:_\n__-_name:_Cy_#_note\n____text:_y',
  '{\n__"a":_["007",_{_"name":_"Bo",_"text":_"x"_}],\n__"b":_[{"name":_"Cy",_"text":_"y"}]\n}',
])('no-break spaces in the syntax of %j are spaces', (text) => {
  expect(read(text)).toBe('{"a":["007",{"name":"Bo","text":"x"}],"b":[{"name":"Cy","text":"y"}]}');
});

test('those inside a name stay', () => {
  expect(read('a: M._Dupont\nb: Re:_lunch\nc: "x,_y"')).toBe('{"a":"M._Dupont","b":"Re:_lunch","c":"x,_y"}');
});
