//! A step's frames lead from the state before it to the state after it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Frame, latest};
use crate::base::interrupt::Interruption;
use crate::base::random::Random;
use crate::games::players::{Board, Position, Request};
use crate::games::same::{Cell, Grid, Rules, SameGame, Settings, Shape, Side, Symbol};
use crate::games::session::Game;
use crate::games::trees::{Color, Key, Kind, Order};
use crate::teach::TreeChoice;
use crate::teach::TreeView;
use crate::teach::scene::{Mark, PieceScene, Scene, Subtree};

static NEVER: Interruption = Interruption::new();

fn tree_choice(kind: Kind, order: Option<Order>) -> TreeChoice<'static> {
    TreeChoice { kind, order, interruption: &NEVER }
}

fn frames_of(game: &mut Game, which_tree: TreeChoice) -> Vec<Frame> {
    latest(game, which_tree).ok().unwrap()
}

/// Each piece with its cell, and under linked rules where its four links lead.
type Pieces = Vec<(Cell, Symbol, Vec<Option<Cell>>)>;

fn pieces_in(game: &Game) -> Pieces {
    let Game::Same(session) = game else { unreachable!() };
    let game = session.game();
    let sides = if game.settings().rules == Rules::Linked { &Side::ALL[..] } else { &[] };
    let links = |cell| sides.iter().map(|&side| game.neighbor(cell, side)).collect();
    game.shape().cells().filter_map(|cell| Some((cell, game.symbol(cell)?, links(cell)))).collect()
}

fn pieces_on(frame: &Frame) -> Pieces {
    let Scene::Pieces(PieceScene { pieces, arrows, .. }) = frame.scene() else { unreachable!() };
    let from = |cell| arrows.iter().flatten().filter(move |arrow| arrow.from == cell);
    let staying = pieces.iter().filter(|piece| piece.mark != Mark::Gone);
    staying
        .map(|piece| (piece.cell, piece.symbol, from(piece.cell).map(|arrow| arrow.to).collect()))
        .collect()
}

fn assert_leads(frames: &[Frame], before: &Pieces, after: &Pieces) {
    assert_eq!(&pieces_on(&frames[0]), before);
    assert_eq!(&pieces_on(&frames[frames.len() - 1]), after);
    for pair in frames.windows(2).filter(|pair| pair[0].structure.is_some()) {
        let (earlier, later) = (pieces_on(&pair[0]), pieces_on(&pair[1]));
        assert!(earlier.len().abs_diff(later.len()) <= 1, "one splice at a time");
        if pair[1].text.ends_with("turns blank.") {
            assert_eq!(later.len() + 1, earlier.len());
            assert!(later.iter().all(|piece| earlier.contains(piece)), "no link changes yet");
            continue;
        }
        // In every other frame the lists are whole: each link leads to the nearest piece on its side.
        let cells: BTreeSet<Cell> = later.iter().map(|(cell, ..)| *cell).collect();
        for (cell, _, links) in &later {
            let shape = Shape { rows: 9, cols: 9 };
            let nearest = Side::ALL.map(|side| {
                let beyond = std::iter::successors(Some(*cell), |&cell| shape.beside(cell, side));
                beyond.skip(1).find(|other| cells.contains(other))
            });
            assert_eq!(links, &nearest);
        }
    }
}

type Nodes = Vec<(Key, usize, Option<Color>)>;

fn nodes_in(game: &mut Game, which_tree: TreeChoice) -> Nodes {
    let Game::Players(session) = game else { unreachable!() };
    let view = TreeView::of(session, which_tree).ok().unwrap();
    view.model.tree.preorder().map(|(node, depth)| (node.key, depth, node.color)).collect()
}

fn nodes_on(frame: &Frame) -> Nodes {
    fn walk(subtree: &Subtree, depth: usize, nodes: &mut Nodes) {
        nodes.push((subtree.key, depth, subtree.color));
        subtree.children().for_each(|child| walk(child, depth + 1, nodes));
    }
    let (Scene::Tree(scene), mut nodes) = (frame.scene(), Vec::new()) else { unreachable!() };
    scene.top.iter().for_each(|top| walk(top, 0, &mut nodes));
    nodes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(2704), failure_persistence: None, ..Default::default() })]

    #[test]
    fn those_of_a_touch_and_of_its_undo_do(
        seed: u64,
        rules in prop::sample::select(&Rules::ALL[..]),
        (rows, cols) in (1..=6usize, 1..=6usize),
        touches in prop::collection::vec((0..6usize, 0..6usize), 1..25),
    ) {
        let grid = Grid::dealt(Shape { rows, cols }, 3, &mut Random::seeded(seed));
        let mut game = Game::same(SameGame::new(grid, Settings { rules, ..Settings::default() }));
        for (row, col) in touches {
            let before = pieces_in(&game);
            let Game::Same(session) = &mut game else { unreachable!() };
            let touch = session.touch(Cell { row: row % rows, col: col % cols });
            let after = pieces_in(&game);
            assert_leads(&frames_of(&mut game, tree_choice(Kind::Avl, None)), &before, &after);
            if touch.is_some() {
                game.undo(1);
                assert_leads(&frames_of(&mut game, tree_choice(Kind::Avl, None)), &after, &before);
                game.redo(1);
            }
        }
    }

    /// Eight players make no tree that a frame would have to crop.
    #[test]
    fn those_of_a_request_do_and_a_model_that_follows_equals_a_new_one(
        kind in prop::sample::select(&[Kind::Avl, Kind::Plain, Kind::RedBlack][..]),
        order in prop::sample::select(&Order::BOTH[..]),
        commands in prop::collection::vec((0..12, 1..=8i64, 1..5i64, 1..5i64), 0..80),
    ) {
        let (mut game, which_tree) = (Game::players(Board::new(30)), tree_choice(kind, Some(order)));
        for (choice, id, x, y) in commands {
            let before = nodes_in(&mut game, which_tree);
            let Game::Players(session) = &mut game else { unreachable!() };
            match choice {
                0..5 => _ = session.ask(Request::Insert(id, Position { x, y })),
                5..8 => _ = session.ask(Request::MoveTo(id, Position { x, y })),
                8..10 => _ = session.ask(Request::Remove(id)),
                10 => _ = session.undo(x as usize),
                _ => _ = session.redo(x as usize),
            }
            let keys: BTreeSet<Key> = session.game().by_id().map(|player| order.key_of(player)).collect();
            let frames = frames_of(&mut game, which_tree);
            let after = nodes_in(&mut game, which_tree);
            prop_assert_eq!(&after, &nodes_in(&mut game.clone(), which_tree));
            prop_assert_eq!(after.iter().map(|node| node.0).collect::<BTreeSet<_>>(), keys);
            if choice < 10 && frames[0].structure.is_some() {
                prop_assert_eq!(nodes_on(&frames[0]), before);
                prop_assert_eq!(nodes_on(&frames[frames.len() - 1]), after);
            }
        }
    }
}
