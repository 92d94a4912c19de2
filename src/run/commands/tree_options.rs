//! Reads the arguments that say which tree to show.

use super::current_game::{any_game, player_session};
use crate::base::stop::Run;
use crate::games::session::{Game, Sessions};
use crate::games::trees::{Kind, Order};
use crate::language::syntax::catalog::TREE_ORDER;
use crate::language::syntax::catalog::options::KIND;
use crate::language::syntax::command::TreeArgs;
use crate::language::value::Arguments;
use crate::run::host::Host;
use crate::teach::TreeChoice;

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
