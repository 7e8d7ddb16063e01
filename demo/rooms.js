// A link to a room or a class is this page's address with a fragment. It leaves the address bar at once, since a seat's link is
// private and people share what stands there. The table finds its room again after a reload.
function enterLinkedRoom() {
  if (!/^#(room|class|teacher)=/i.test(location.hash)) return;
  const table = document.querySelector('dune-table');
  table.removeAttribute('room');
  table.setAttribute('room', location.href);
  history.replaceState(null, '', location.pathname + location.search);
}

enterLinkedRoom();
addEventListener('hashchange', enterLinkedRoom);
