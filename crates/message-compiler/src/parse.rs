//! From Fluent's syntax to the parts of it that the page can write.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::messages::{Message, Messages, Part};

impl Messages {
    pub fn parse(source: &str) -> Result<Messages, String> {
        // Some editors write a byte order mark.
        let source = source.trim_start_matches('\u{feff}');
        let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
            format!("line {}: {}", line + 1, errors[0])
        })?;
        let mut messages = Messages(Vec::new());
        for entry in resource.body {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Term(term) => return Err(format!("-{}: terms are not read", term.id.name)),
                _ => continue,
            };
            let id = message.id.name.to_owned();
            if messages.find(&id).is_some() {
                return Err(format!("{id}: it stands twice"));
            }
            let pattern = match message.value {
                Some(value) if message.attributes.is_empty() => pattern(&value),
                _ => Err("attributes are not read"),
            };
            let pattern = pattern.map_err(|why| format!("{id}: {why}"))?;
            messages.0.push(Message { id, pattern });
        }
        Ok(messages)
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
                let written = match variant.key {
                    VariantKey::Identifier { name } => name,
                    VariantKey::NumberLiteral { value } => value,
                };
                let key = if variant.default { "*" } else { written };
                by_key.insert(key.to_owned(), pattern(&variant.value)?);
            }
            Ok(Part::Choice { by: id.name.to_owned(), variants: by_key })
        }
        _ => Err("braces may hold only a $value, a choice by one, or a \"text\""),
    }
}
