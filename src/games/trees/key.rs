//! What the player board's two trees are ordered by.

use std::fmt;

use crate::games::players::{Player, Position};

/// Which of the player board's two trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    ById,
    ByCoordinate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Id(i64),
    Cell(Position),
}

impl Order {
    pub const BOTH: [Order; 2] = [Order::ById, Order::ByCoordinate];

    pub fn named(word: &str) -> Option<Order> {
        match word {
            "id" => Some(Order::ById),
            "xy" => Some(Order::ByCoordinate),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Order::ById => "ID",
            Order::ByCoordinate => "coordinate",
        }
    }

    pub fn key_of(self, player: Player) -> Key {
        match self {
            Order::ById => Key::Id(player.id),
            Order::ByCoordinate => Key::Cell(player.position),
        }
    }
}

impl Key {
    pub fn order(self) -> Order {
        match self {
            Key::Id(_) => Order::ById,
            Key::Cell(_) => Order::ByCoordinate,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Id(id) => id.fmt(out),
            Key::Cell(position) => position.fmt(out),
        }
    }
}
