//! The red-black tree, held against a real one.

use libtest_mimic::Trial;

use crate::support::{Folder, finish, project_file};

pub fn tests() -> Vec<Trial> {
    crate::tests![["g++"] the_red_black_tree_is_that_of_gccs_std_map,]
}

fn the_red_black_tree_is_that_of_gccs_std_map() {
    let folder = Folder::new();
    finish(
        folder.program("g++").arg(project_file("tests/trees/std_map.cpp")).args(["-o", "map"]),
        b"",
    )
    .success();
    for (seed, ids) in [(1, 8), (2, 40), (3, 300)] {
        let game = format!(
            "seed {seed}\nboard 999\nfor n in 1..=3000\nlet id = random(1, {ids})\n\
             if find($id)\nquiet remove $id\nelse\nquiet insert $id $id 1\nend\n"
        );
        let nodes = "map(nodes(--kind redblack), |n| \"$($n.id):$($n.depth):$($n.color),\")";
        let ours = folder.script(&format!("{game}echo join({nodes}, \"\")\nend")).success();
        let steps = folder.script(&format!("{game}end\nhistory")).success();
        let theirs =
            finish(&mut folder.program(folder.path("map").to_str().unwrap()), steps.as_bytes())
                .success();
        assert_eq!(theirs.lines().count(), 3000);
        assert_eq!(ours.lines().zip(theirs.lines()).find(|(ours, theirs)| ours != theirs), None);
        assert_eq!(ours.len(), theirs.len());
    }
}
