// In the oldest syntax, since it must run where nothing else of ours does. Each test stands for one engine's minimum.
var isRecent =
  'structuredClone' in window &&
  'findLast' in Array.prototype &&
  CSS.supports('height', '1dvh') &&
  (!CSS.supports('-moz-appearance', 'none') || CSS.supports('animation-composition', 'add'));

if (!isRecent) {
  document.body.removeChild(document.getElementById('root'));
  document.getElementById('too-old').removeAttribute('hidden');
}
