// The games that this browser began. One that allows no storage knows of none, and stops none.

const KEY = "self-play-own-games";
const MOST = 100;

function ownGames() {
  try {
    return JSON.parse(localStorage[KEY]);
  } catch {
    return [];
  }
}

export const isOwn = (id) => ownGames().includes(id);

export function markOwn(id) {
  try {
    localStorage[KEY] = JSON.stringify([...ownGames(), id].slice(-MOST));
  } catch {
    // The game then plays to its end, unless Stop is pressed.
  }
}
