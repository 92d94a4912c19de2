//! A right splice or rotation leaves no fault, and any single wrong pointer is named.

use super::{Edit, Node, Nodes, Pieces, Pointer, Survey, Workbench};
use crate::base::random::Random;
use crate::games::same::{Cell, Grid, SameGame, Settings, Shape, Side};
use crate::games::trees::{Action, Key, Kind, Model, Order};

const SEEDS: std::ops::Range<u64> = 0..150;

/// A game that is partly played, so that it has gaps.
fn some_pieces(random: &mut Random) -> Workbench {
    let shape = Shape { rows: 1 + random.below(4), cols: 1 + random.below(5) };
    let mut game = SameGame::new(Grid::dealt(shape, 3, random), Settings::default());
    for _ in 0..random.below(4) {
        game.play(Cell { row: random.below(shape.rows), col: random.below(shape.cols) });
    }
    Workbench::Pieces(Pieces::of(&game))
}

fn some_tree(kind: Kind, random: &mut Random) -> Workbench {
    let mut model = Model::new(Order::ById, kind, 0);
    for _ in 0..1 + random.below(12) {
        let key = Key::Id(random.between(1, 30));
        if model.tree.search(key, &mut |_, _| {}).is_err() {
            model.perform(Action::Insert, key, &mut |_, _| {});
        }
    }
    Workbench::Tree(Nodes::of(&model.tree))
}

fn relink(bench: &mut Workbench, pointer: Pointer, to: Option<Node>) -> Option<Edit> {
    bench.relinking(pointer, to).inspect(|&edit| bench.apply(edit))
}

fn pointers_with_faults(bench: &Workbench) -> Vec<Pointer> {
    bench.faults().filter_map(|fault| fault.pointer()).collect()
}

#[test]
fn a_right_splice_leaves_no_fault() {
    for seed in SEEDS {
        let random = &mut Random::seeded(seed);
        let mut bench = some_pieces(random);
        let mut pieces: Vec<Node> = bench.nodes().collect();
        while !pieces.is_empty() {
            let piece = pieces.swap_remove(random.below(pieces.len()));
            bench.apply(Edit::Blank(piece));
            for side in Side::ALL {
                let [near, far] =
                    [side, side.opposite()].map(|side| bench.target(Pointer::Of(piece, side)));
                if let Some(neighbor) = near {
                    let stale = Pointer::Of(neighbor, side.opposite());
                    assert!(pointers_with_faults(&bench).contains(&stale), "seed {seed}");
                    relink(&mut bench, stale, far);
                }
            }
            assert_eq!(bench.faults().next(), None, "seed {seed}");
        }
    }
}

#[test]
fn a_right_rotation_leaves_no_fault() {
    for seed in SEEDS {
        let random = &mut Random::seeded(seed);
        let mut bench = some_tree(Kind::Plain, random);
        for _ in 0..20 {
            let all: Vec<(Pointer, Option<Node>)> = bench.pointers().collect();
            let (holder, Some(top)) = all[random.below(all.len())] else { continue };
            let side = Nodes::SIDES[random.below(2)];
            let Some(raised) = bench.target(Pointer::Of(top, side)) else { continue };
            let middle = bench.target(Pointer::Of(raised, side.opposite()));
            relink(&mut bench, Pointer::Of(top, side), middle);
            relink(&mut bench, Pointer::Of(raised, side.opposite()), Some(top));
            assert_eq!(pointers_with_faults(&bench), [holder], "seed {seed}");
            relink(&mut bench, holder, Some(raised));
            assert_eq!(bench.faults().next(), None, "seed {seed}");
        }
    }
}

#[test]
fn any_single_wrong_pointer_is_named_and_no_other() {
    for seed in SEEDS {
        let random = &mut Random::seeded(seed);
        let kind = [Kind::Avl, Kind::Plain, Kind::RedBlack][random.below(3)];
        for mut bench in [some_pieces(random), some_tree(kind, random)] {
            assert_eq!(bench.faults().next(), None, "seed {seed}");
            let mut targets: Vec<Option<Node>> = bench.nodes().map(Some).chain([None]).collect();
            let mut pointers: Vec<Pointer> = bench.pointers().map(|(pointer, _)| pointer).collect();
            if let Workbench::Pieces(pieces) = &bench {
                targets = pieces
                    .shape()
                    .cells()
                    .map(|cell| Some(Node::Cell(cell)))
                    .chain([None])
                    .collect();
                pointers.retain(|&pointer| pointer != Pointer::Root);
            }
            for pointer in pointers {
                for &target in &targets {
                    let Some(edit) = relink(&mut bench, pointer, target) else { continue };
                    assert_eq!(pointers_with_faults(&bench), [pointer], "seed {seed}, {edit:?}");
                    bench.revert(edit);
                }
            }
        }
    }
}

#[test]
fn any_tangle_is_a_forest_that_holds_each_node_once_and_can_be_undone() {
    for seed in SEEDS {
        let random = &mut Random::seeded(seed);
        let mut bench = some_tree(Kind::Avl, random);
        let before: Vec<_> = bench.pointers().collect();
        let mut known: Vec<Node> = bench.nodes().collect();
        let mut edits = Vec::new();
        for _ in 0..30 {
            let [one, other] = [(); 2].map(|()| known[random.below(known.len())]);
            let edit = match random.below(8) {
                0 => bench.blanking(one),
                1 => bench.adding(random.between(1, 30)),
                2 => bench.relinking(Pointer::Root, Some(one)),
                _ => bench.relinking(Pointer::Of(one, Nodes::SIDES[random.below(2)]), Some(other)),
            };
            let Some(edit) = edit else { continue };
            bench.apply(edit);
            known.extend(edit.node());
            edits.push(edit);
            let Workbench::Tree(nodes) = &bench else { unreachable!() };
            let survey = Survey::of(nodes);
            let lost: usize = survey.lost_tops().iter().map(|&top| survey.size(top)).sum();
            assert_eq!(survey.preorder().len() + lost, nodes.ids().count(), "seed {seed}");
        }
        edits.into_iter().rev().for_each(|edit| bench.revert(edit));
        assert_eq!(bench.pointers().collect::<Vec<_>>(), before, "seed {seed}");
    }
}
