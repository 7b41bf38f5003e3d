//! The fields of our own JSON that no other file has.

use super::{Field, Node};
use crate::questions::import::{Draft, Role};

/// Takes `"shape": {"parts": [["a", "b"], ["c"]]}` and `"media": {"sound": "…"}`.
pub fn read_fields(fields: &[Field], draft: &mut Draft) {
    for (name, node) in fields {
        if let Some(kind) = node.text().filter(|_| name == "shape") {
            draft.kind = kind.to_owned();
        }
        let [(tag, value)] = node.fields() else { continue };
        if name == "shape" {
            draft.kind = tag.to_string();
            value.items().iter().for_each(|item| draft.put(Role::Item, lines(item)));
        } else if name == "media" {
            draft.extras.iter_mut().for_each(|extras| extras.picture.clear());
            draft.put(if tag == "sound" { Role::Sound } else { Role::Picture }, lines(value));
        }
    }
}

fn lines(node: &Node) -> String {
    node.text().into_iter().chain(node.items().iter().filter_map(Node::text)).collect::<Vec<_>>().join("\n")
}
