// Breadth-first search: the nearest cells first.
function solve(start, goal) {
  const cameFrom = new Map([[start, null]]);
  const queue = [start];
  while (queue.length > 0) {
    const cell = queue.shift();
    if (cell === goal) return wayTo(cell, cameFrom);
    //> Your turn: for each of cell.neighbours() that
    //> is not in cameFrom yet, note that it came
    //> from this cell, and put it in the queue.
    for (const next of cell.neighbours()) {
      if (cameFrom.has(next)) continue;
      cameFrom.set(next, cell);
      queue.push(next);
    }
    //<
  }
  return null; // There is no path.
}

function wayTo(cell, cameFrom) {
  const path = [];
  for (let at = cell; at; at = cameFrom.get(at)) {
    path.push(at);
  }
  return path.reverse();
}
