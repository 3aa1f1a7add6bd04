// Part of the service worker. The server has already put each notice in its reader's language.

self.addEventListener('push', (event) => {
  const { table, title, body, lang } = event.data.json();
  const options = { body, lang, icon: 'ICON', tag: table, renotify: true, data: `t/${table}` };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function showTable(address) {
  const open = (await self.clients.matchAll({ type: 'window' })).find(({ url }) => url.split(/[?#]/)[0] === address);
  return open ? open.focus() : self.clients.openWindow(address);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(new URL(event.notification.data, self.registration.scope).href));
});
