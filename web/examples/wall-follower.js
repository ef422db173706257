// Wall follower: keep the left hand on the wall.
// With loops it can circle an island and miss the
// goal, so Check may find mazes that defeat it.
function solve(start, goal) {
  const path = [start];
  const moves = new Set();
  let before = null;
  let here = start;
  while (here !== goal) {
    const next = leftmost(here.neighbours(), before);
    // The same move again would only start over.
    const move = `${here} to ${next}`;
    if (!next || moves.has(move)) return null;
    moves.add(move);
    // Going back takes a dead end off the path.
    if (next === path.at(-2)) path.pop().mark("ruled-out");
    else path.push(next);
    before = here;
    here = next;
  }
  return path;
}

// The ways out of a cell are in clockwise order.
function leftmost(ways, before) {
  //> Your turn: return the way that comes after
  //> `before`. After the last comes the first.
  return ways[(ways.indexOf(before) + 1) % ways.length];
  //<
}
