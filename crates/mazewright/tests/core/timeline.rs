use mazewright::timeline::{Frame, Timeline};
use mazewright::{Grid, Mark, Phase, Random, SolveOptions, Solver};

use crate::support::{maze, recipe, tree_generators};

/// Everything that a front end can see of a frame.
fn picture(frame: &Frame) -> String {
    let cells = frame.maze().layout().cells();
    let cells: Vec<_> = cells
        .map(|cell| (frame.mark(cell), frame.cost(cell), frame.arrow(cell), frame.region(cell)))
        .collect();
    let history = frame.evolution().map(mazewright::solve::Evolution::history);
    let state = (
        frame.step(),
        frame.work(),
        frame.phase(),
        frame.line(),
        (frame.current(), frame.wall(), frame.block(), frame.worklists(9)),
        frame.path(),
        frame.solution(),
    );
    format!("{:?}", (frame.maze().fingerprint(), state, cells, history))
}

#[test]
fn scrubbing_to_a_step_equals_stepping_to_it() {
    let mut random = Random::new(1, "seeks");
    for (&generator, &solver) in tree_generators().iter().cycle().zip(Solver::ALL) {
        // Large enough for the long runs to leave checkpoints.
        let rough = if solver == Solver::JumpPoint { "" } else { "&weave=0.2&terrain=0.1" };
        let recipe = recipe(&format!("size=48&braid=0.1&sparse=0.1&rooms=2{rough}"))
            .with_generator(generator);
        let mut options = SolveOptions::new(solver);
        (options.generations, options.max_steps) = (40, Some(60_000));
        let [mut scrubbed, mut stepped] =
            [(); 2].map(|()| Timeline::carving(&recipe, Some(&options)).unwrap());
        while !scrubbed.explore(1000).unwrap() {}
        let last = scrubbed.farthest().step();
        let mut steps: Vec<u64> = (0..12)
            .map(|_| random.below(last as u32).into())
            .chain([0, 1, last - 1, last])
            .collect();
        steps.sort_unstable();
        let mut pictures = Vec::new();
        for step in steps {
            while stepped.frame().step() < step {
                stepped.seek(stepped.frame().step() + 1).unwrap();
            }
            pictures.push((step, picture(stepped.frame())));
        }
        random.shuffle(&mut pictures);
        for (step, expected) in pictures {
            scrubbed.seek(step).unwrap();
            assert!(picture(scrubbed.frame()) == expected, "{generator} and {solver}, step {step}");
        }
        assert_eq!(stepped.frame().maze(), &recipe.generate().unwrap());
        assert_eq!(
            stepped.frame().solution(),
            Some(&options.solve(stepped.frame().maze()).unwrap())
        );
    }
}

#[test]
fn a_show_carves_searches_traces_and_walks() {
    let mut timeline =
        Timeline::carving(&recipe("size=6&braid=0.5"), Some(&SolveOptions::default())).unwrap();
    assert!(timeline.explore(u64::MAX).unwrap());
    let phases = timeline.phases().to_vec();
    let order: Vec<Phase> = phases.iter().map(|phase| phase.0).collect();
    assert_eq!(
        order,
        [
            Phase::Carving,
            Phase::Braiding,
            Phase::Searching,
            Phase::Tracing,
            Phase::Walking,
            Phase::Done
        ]
    );
    for (phase, step) in phases {
        timeline.seek(step).unwrap();
        let frame = timeline.frame();
        assert_eq!(frame.phase(), phase);
        match phase {
            Phase::Searching => assert_eq!(
                (frame.count(Mark::Unseen), timeline.reached_at(frame.maze().start())),
                (35, Some(step))
            ),
            Phase::Tracing => assert_eq!(frame.path(), frame.maze().goals()),
            Phase::Walking => assert_eq!(frame.current(), Some(frame.path()[1])),
            _ => {}
        }
    }
    let search_began = timeline.phases()[2].1;
    assert_eq!(timeline.reached_at(timeline.frame().maze().start()), Some(search_began));
}

#[test]
fn seeking_by_work_counts_the_moves_of_genomes() {
    let mut timeline =
        Timeline::solving(maze("size=20"), &SolveOptions::new(Solver::Genetic)).unwrap();
    for work in [20_000, 1, 5000] {
        timeline.seek_work(work).unwrap();
        let step = timeline.frame().step();
        assert!(timeline.frame().work() >= work);
        timeline.seek(step - 1).unwrap();
        assert!(timeline.frame().work() < work);
    }
}

#[test]
fn a_maze_too_large_to_animate_is_refused() {
    let error = Timeline::carving(&recipe("size=4097"), None).unwrap_err();
    assert_eq!(error.to_string(), "too many cells to animate: the limit is 16,777,216");
}
