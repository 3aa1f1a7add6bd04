import { options, type VNode } from 'preact';
import { startDrawing } from './pace.js';

// Where Preact differs from React in ways that the page would notice. docs/architecture.md lists the rest.

// Effects move the focus and start listening for keys, so they cannot wait until after the next paint.
options.requestAnimationFrame = (effects) => queueMicrotask(effects);

options.debounceRendering = (draw) =>
  queueMicrotask(() => {
    startDrawing();
    draw();
  });

const normalise = options.vnode;
options.vnode = (vnode: VNode<{ spellCheck?: unknown; spellcheck?: unknown }>) => {
  normalise?.(vnode);
  // Under its React name, `false` would only remove the attribute.
  if (typeof vnode.type === 'string' && 'spellCheck' in vnode.props) {
    const { spellCheck, ...rest } = vnode.props;
    vnode.props = { ...rest, spellcheck: spellCheck };
  }
};
