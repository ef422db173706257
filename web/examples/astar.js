// A* search: the least cost + estimate first.
function solve(start, goal) {
  const cameFrom = new Map([[start, null]]);
  const costs = new Map([[start, 0]]);
  const waiting = new Set([start]);
  const rank = (cell) => costs.get(cell) + cell.estimate();
  while (waiting.size > 0) {
    const cell = least(waiting, rank);
    waiting.delete(cell);
    cell.label(costs.get(cell));
    if (cell === goal) return wayTo(cell, cameFrom);
    //> Your turn: a move to one of cell.neighbours()
    //> costs cell.costTo(next). If that makes a new
    //> or a cheaper way there, note it in costs and
    //> in cameFrom, and add next to those waiting.
    for (const next of cell.neighbours()) {
      const cost = costs.get(cell) + cell.costTo(next);
      if (costs.has(next) && costs.get(next) <= cost) {
        continue;
      }
      costs.set(next, cost);
      cameFrom.set(next, cell);
      waiting.add(next);
    }
    //<
  }
  return null; // There is no path.
}

// A heap would be quicker.
function least(cells, rank) {
  let best = null;
  for (const cell of cells) {
    if (!best || rank(cell) < rank(best)) best = cell;
  }
  return best;
}

function wayTo(cell, cameFrom) {
  const path = [];
  for (let at = cell; at; at = cameFrom.get(at)) {
    path.push(at);
  }
  return path.reverse();
}
