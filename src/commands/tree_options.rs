//! Reads the arguments that say which tree to show.

use super::current_game::{any_game, player_session};
use crate::host::Host;
use crate::session::{Game, Sessions};
use crate::stop::Run;
use crate::syntax::catalog::TREE_ORDER;
use crate::syntax::catalog::options::KIND;
use crate::syntax::command::TreeArgs;
use crate::teach::TreeChoice;
use crate::trees::{Kind, Order};
use crate::value::Arguments;

pub fn tree_choice<'h>(
    host: &'h dyn Host,
    which: TreeArgs,
    args: Arguments,
) -> Run<TreeChoice<'h>> {
    let kind = KIND.word(args, which.kind)?.as_deref().and_then(Kind::named).unwrap_or(Kind::Avl);
    let order = TREE_ORDER.word(args, which.order)?;
    Ok(TreeChoice {
        kind,
        order: order.as_deref().and_then(Order::named),
        interruption: host.interruption(),
    })
}

/// A game of either kind, unless a tree is asked for.
pub fn game_for(sessions: &mut Sessions, which: TreeArgs) -> Run<&mut Game> {
    if which.order.is_some() || which.kind.is_some() {
        player_session(sessions)?;
    }
    any_game(sessions)
}
