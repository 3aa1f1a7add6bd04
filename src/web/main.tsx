import '@fontsource/alegreya-sc/700.css';
import '@fontsource/oswald/600.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/400-italic.css';
import '@fontsource/source-sans-3/700.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { App } from './app/App.js';
import { chooseLanguage } from './app/choose-language.js';
import { StorageNotice } from './app/StorageNotice.js';
import { keepOffline } from './transport/offline.js';
import { hrefOf, usePath } from './ui/navigation.js';

// Any page may show any game's colours.
import.meta.glob('../games/*/ui/setup/theme.css', { eager: true });

chooseLanguage();

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <Router hook={usePath} hrefs={hrefOf}>
      <App />
      <StorageNotice />
    </Router>,
  );

// Plain HTTP has no service workers, and registering fails with no network, when an earlier visit's is at work.
if (root && import.meta.env.PROD) keepOffline().catch(() => {});
