import '@fontsource/alegreya-sc/700.css';
import '@fontsource/oswald/600.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/400-italic.css';
import '@fontsource/source-sans-3/700.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/preact.js';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './app/App.js';
import { StorageNotice } from './app/StorageNotice.js';
import { speakAsAsked, wording } from './features/language/choice.js';
import { keepOffline } from './transport/offline.js';
import { hrefOf, usePath } from './ui/navigation.js';
import { watchTaps } from './ui/touch.js';

// Any page may show any game's colours.
import.meta.glob('../games/*/ui/setup/theme.css', { eager: true });

watchTaps();

const element = document.getElementById('root');
const root = element && createRoot(element);
// Another language draws every screen afresh. Whatever matters is with the table's host or in storage.
wording.subscribe(() =>
  root?.render(
    <Router key={wording.get().key} hook={usePath} hrefs={hrefOf}>
      <App />
      <StorageNotice />
    </Router>,
  ),
);
void speakAsAsked();

// Plain HTTP has no service workers, and registering fails with no network, when an earlier visit's is at work.
if (root && import.meta.env.PROD) keepOffline().catch(() => {});
