//! The objects that another one will make.

use std::borrow::Cow;

use cr_preflight_profile::{Making, NamespaceRule, Scope, View};
use cr_preflight_tree::text::is_templated;
use serde_json::{Map, Value, json};

use super::found::{Body, Found, KindName, Known, is_unsettled, settled};
use crate::profiles::Profiled;

/// An object that a reference may find, kept apart from any request.
pub struct Entry<'v> {
    pub group: Cow<'v, str>,
    pub kind: Cow<'v, str>,
    /// With a final `*` if only its start is known.
    pub name: Cow<'v, str>,
    pub namespace: Option<Cow<'v, str>>,
    pub known: Known,
    pub body: Cow<'v, Value>,
}

impl Entry<'_> {
    pub fn kind_name(&self) -> KindName<'_> {
        KindName { group: &self.group, kind: &self.kind }
    }

    pub fn found(&self) -> Found<'_> {
        let (namespace, body) = (self.namespace.as_deref(), Body::Json(&self.body));
        Found { kind: &self.kind, name: &self.name, namespace, known: self.known, body }
    }

    /// One of which only the name is known.
    pub fn bare(kind: KindName, name: &str, namespace: Option<&str>) -> Entry<'static> {
        Entry {
            group: kind.group.to_owned().into(),
            kind: kind.kind.to_owned().into(),
            name: as_far_as_known(name).into_owned().into(),
            namespace: namespace.map(|namespace| namespace.to_owned().into()),
            known: Known::NOTHING,
            body: Cow::Owned(Value::Null),
        }
    }
}

/// A name with a placeholder may become any that starts as it does.
pub fn as_far_as_known(name: &str) -> Cow<'_, str> {
    match name.find(['$', '{', '<', '%', '(', '[']) {
        _ if name.starts_with("ENC[") => "*".into(),
        Some(end) => format!("{}*", &name[..end]).into(),
        None => name.into(),
    }
}

/// `scope` is the maker.
pub fn made_by<'a>(scope: Scope<'a>, profiled: Profiled<'a>, namespace: Option<&str>) -> Vec<Entry<'static>> {
    let mut made = Vec::new();
    for layer in profiled.layers() {
        let namespace = namespace.filter(|_| !layer.kind.cluster_scoped());
        for fact in layer.kind.makes().iter() {
            scope.each_scope(fact.at(), &mut |scope| {
                // Where it can't be told, it may be made.
                if fact.when().iter().all(|condition| scope.holds(condition) != Some(false))
                    && fact.unless().iter().all(|condition| scope.holds(condition) != Some(true))
                {
                    add(&mut made, scope, fact, namespace);
                }
            });
        }
        let says_which = || layer.kind.makes().iter().flat_map(|fact| fact.kind().iter()).any(|to| to.kind() == "Pod");
        if !profiled.is_workload() && !layer.kind.pods().is_empty() && !says_which() {
            let name = format!("{}*", scope.root.at(&["metadata", "name"]).text());
            made.push(Entry::bare(KindName::POD, &name, namespace));
        }
    }
    made
}

fn add<'a>(made: &mut Vec<Entry<'static>>, scope: Scope<'a>, fact: View<'a, Making>, own: Option<&str>) {
    let mut namespaces = Vec::new();
    scope.each_present(fact.namespace_from(), &mut |field| {
        namespaces.extend(field.if_set().map(|field| settled(field.text()).filter(|name| !name.contains('*'))));
    });
    if namespaces.is_empty() {
        namespaces.push(own.filter(|_| fact.namespace() == NamespaceRule::Own));
    }
    let closed = |templates| {
        Some(scope.expand_all(templates)).filter(|all| !all.iter().any(|one| is_templated(one) || one.contains('*')))
    };
    let (keys, ports) = (fact.keys().and_then(closed), fact.ports().and_then(closed));
    let (labels, has_no_others) = labels(scope, fact);
    let known = Known { labels: has_no_others, keys: keys.is_some(), ports: ports.is_some(), rest: false };
    let data: Map<String, Value> = keys.iter().flatten().map(|key| (key.to_string(), "".into())).collect();
    let port = |port: &Cow<str>| port.parse::<u16>().map_or_else(|_| json!({"name": port}), |at| json!({"port": at}));
    let ports: Vec<Value> = ports.iter().flatten().map(port).collect();
    let body = json!({"metadata": {"labels": labels}, "data": data, "spec": {"ports": ports}});
    for name in scope.expand_all(fact.names()) {
        // Hardly any kind's name can hold an underscore, so an operator has to rewrite it.
        let name = name.split_once('_').map_or(name.clone(), |(start, _)| format!("{start}*").into());
        let size = 64 + labels.len() + data.len();
        for kind in fact.kind().iter() {
            for namespace in namespaces.iter().take_while(|_| scope.effort.spend(size)) {
                let bare = Entry::bare(kind.into(), &name, namespace.filter(|_| !kind.cluster_scoped()));
                made.push(Entry { known, body: Cow::Owned(body.clone()), ..bare });
            }
        }
    }
}

/// With whether these are all.
fn labels<'a>(scope: Scope<'a>, fact: View<'a, Making>) -> (Map<String, Value>, bool) {
    /// A placeholder, which any selector takes for a match.
    const ANY: &str = "${any}";
    let (mut labels, mut is_closed) = (Map::new(), fact.labels_closed());
    let mut put = |key: &str, value: &str| {
        // Which of two values wins differs between operators.
        let is_open = value == "*" || labels.get(key).is_some_and(|other| other.as_str() != Some(value));
        labels.insert(key.to_owned(), if is_open { ANY } else { value }.into());
    };
    for (key, value) in fact.labels().iter() {
        scope.expand(value).iter().for_each(|value| put(key, value));
    }
    scope.each_present(fact.labels_from(), &mut |map| {
        is_closed &= map.is_map() || !map.is_set();
        for entry in map.entries() {
            is_closed &= !is_unsettled(entry.key());
            put(entry.key(), entry.str().unwrap_or(ANY));
        }
    });
    (labels, is_closed)
}
