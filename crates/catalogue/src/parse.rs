//! From Fluent's syntax to the parts of it that the page can write.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::{Catalogue, Message, Part};

impl Catalogue {
    pub fn parse(source: &str) -> Result<Catalogue, String> {
        // Some editors write a byte order mark.
        let source = source.trim_start_matches('\u{feff}');
        let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
            format!("line {}: {}", line + 1, errors[0])
        })?;
        let mut catalogue = Catalogue(Vec::new());
        for entry in resource.body {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Term(term) => return Err(format!("-{}: terms are not read", term.id.name)),
                _ => continue,
            };
            let id = message.id.name.to_owned();
            let pattern = match message.value {
                _ if catalogue.find(&id).is_some() => Err("it stands twice"),
                Some(value) if message.attributes.is_empty() => pattern(&value),
                _ => Err("attributes are not read"),
            };
            let pattern = pattern.map_err(|why| format!("{id}: {why}"))?;
            catalogue.0.push(Message { id, pattern });
        }
        Ok(catalogue)
    }
}

fn pattern(source: &Pattern<&str>) -> Result<Vec<Part>, &'static str> {
    let parts = source.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Ok(Part::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => placeable(expression),
    });
    parts.collect()
}

fn placeable(expression: &Expression<&str>) -> Result<Part, &'static str> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Ok(Part::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Ok(Part::Value(id.name.to_owned()))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut by_key = BTreeMap::new();
            for variant in variants {
                let key = match variant.key {
                    _ if variant.default => "*",
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key,
                };
                by_key.insert(key.to_owned(), pattern(&variant.value)?);
            }
            Ok(Part::Choice { by: id.name.to_owned(), variants: by_key })
        }
        _ => Err("braces may hold only a $value, a choice by one, or a \"text\""),
    }
}
