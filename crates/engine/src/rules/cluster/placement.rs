//! Whether any Node can take the pods, and whether enough can.

use cr_preflight_kube::amounts::effective_request;
use cr_preflight_kube::selector::{REQUIRED, Requirement};
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::text::{Quoted, Shortened, near_miss};
use rustc_hash::FxHashSet;

use super::nodes;
use crate::caps::Cap;
use crate::cluster::LookupKind;
use crate::rules::pods::PodGroup;
use crate::rules::{At, Context};

const HOSTNAME: &str = "kubernetes.io/hostname";

pub fn run<'a>(context: &Context<'_, 'a>, groups: &[PodGroup<'_, 'a>]) {
    if !context.lookups.may_read(LookupKind::Node) {
        return;
    }
    for group in groups.iter().filter(|group| group.replicas().is_none_or(|replicas| replicas.0 > 0)) {
        let Some(all) = nodes(context) else { return };
        if let Some(fitting) = fitting_nodes(context, group, all.items().collect()) {
            enough(context, group, &fitting);
        }
    }
    // A block that belongs to no known group must still fit some Node.
    let grouped: FxHashSet<_> = groups.iter().flat_map(PodGroup::blocks).map(Field::id).collect();
    let blocks = context.subject.blocks();
    for block in context.capped(
        Cap::PodGroups,
        blocks.iter().filter(|block| block.field.has_children() && !grouped.contains(&block.field.id())),
    ) {
        if let Some(all) = nodes(context).filter(|_| !block.site.is_switched_off()) {
            with_room(context, &[block.field], all.items().collect());
        }
    }
}

fn label<'a>(node: Field<'a>, key: &'a str) -> Option<&'a str> {
    node.at(&["metadata", "labels", key]).str()
}

/// Keeps the Nodes that pass, unless that would take too long; `steps` is the work for one Node.
fn narrow<'a>(
    context: &Context,
    nodes: &[Field<'a>],
    steps: usize,
    passes: impl Fn(Field<'a>) -> bool,
) -> Option<Vec<Field<'a>>> {
    let effort = context.scope().effort;
    effort
        .spend(nodes.len().saturating_mul(steps) / 4)
        .then(|| nodes.iter().copied().filter(|node| passes(*node)).collect())
}

/// Reports the first demand that leaves no Node.
fn fitting_nodes<'a>(
    context: &Context<'_, 'a>,
    group: &PodGroup<'_, 'a>,
    mut nodes: Vec<Field<'a>>,
) -> Option<Vec<Field<'a>>> {
    if let Some(selector) = group.node_selector() {
        for wanted in Requirement::of_labels(selector).filter(|wanted| !wanted.is_templated()) {
            let left = narrow(context, &nodes, 1, |node| wanted.is_met_by(label(node, wanted.key)))?;
            if left.is_empty() {
                return no_label(context, selector.get(wanted.key), &nodes);
            }
            nodes = left;
        }
    }
    if let Some(required) = group
        .node_affinity()
        .map(|affinity| affinity.get(REQUIRED))
        .filter(|required| required.get("nodeSelectorTerms").has_children())
    {
        nodes = by_affinity(context, required, &nodes)?;
        if nodes.is_empty() {
            say!(
                context,
                Rule::NoNodeFits.at(required),
                "no Node meets any of these terms",
                "correct them, or label a Node to match"
            );
            return None;
        }
    }
    if let Some(tolerations) = group.tolerations() {
        let left = narrow(context, &nodes, 1 + tolerations.items().count(), |node| {
            barring_taint(node, tolerations).is_none()
        })?;
        if let Some(taint) =
            nodes.first().filter(|_| left.is_empty()).and_then(|node| barring_taint(*node, tolerations))
        {
            let key = Shortened(taint.get("key").text(), 64);
            say!(
                context,
                Rule::NoNodeFits.at(tolerations),
                "each Node that would do has a taint that is not tolerated, such as {key}",
                "add a toleration for it"
            );
            return None;
        }
        nodes = left;
    }
    with_room(context, &group.blocks(), nodes)
}

fn no_label<'a, T>(context: &Context<'_, 'a>, wanted: Field<'a>, nodes: &[Field<'a>]) -> Option<T> {
    let (fault, value) = (Rule::NoNodeFits.at(wanted), Quoted(wanted.text()));
    match near_miss(wanted.text(), nodes.iter().take(200).filter_map(|node| label(*node, wanted.key()))).map(Quoted) {
        Some(near) => say!(context, fault, "no Node has this label with the value {value}", "write {near}"),
        None => say!(
            context,
            fault,
            "no Node that would do has this label with the value {value}",
            "correct it, or label a Node to match"
        ),
    }
    None
}

fn by_affinity<'a>(context: &Context, required: Field<'a>, nodes: &[Field<'a>]) -> Option<Vec<Field<'a>>> {
    let read = |term: Field<'a>, key| Requirement::of_expressions(term.get(key)).collect::<Vec<_>>();
    let terms: Vec<_> = required
        .get("nodeSelectorTerms")
        .items()
        .map(|term| (read(term, "matchExpressions"), read(term, "matchFields")))
        .collect();
    let all = || terms.iter().flat_map(|(labels, fields)| labels.iter().chain(fields));
    if all().any(Requirement::is_templated) {
        return Some(nodes.to_vec());
    }
    narrow(context, nodes, terms.len() + all().map(|one| 1 + one.values.len() / 8).sum::<usize>(), |node| {
        // An empty term matches no Node.
        terms.iter().filter(|(labels, fields)| !labels.is_empty() || !fields.is_empty()).any(|(labels, fields)| {
            labels.iter().all(|wanted| wanted.is_met_by(label(node, wanted.key)))
                && fields.iter().all(|wanted| wanted.is_met_by(node.at(&["metadata", "name"]).str()))
        })
    })
}

fn barring_taint<'a>(node: Field<'a>, tolerations: Field<'a>) -> Option<Field<'a>> {
    let tolerates = |toleration: Field<'a>, taint: Field<'a>| {
        let agrees = |key| toleration.get(key).text() == taint.get(key).text();
        let is_any = |key| !toleration.get(key).is_set();
        (is_any("effect") || agrees("effect"))
            && (is_any("key") || agrees("key"))
            && (agrees("value") || !matches!(toleration.get("operator").text(), "" | "Equal"))
    };
    // Kubernetes' own taints mark a passing state, such as a Node that is starting or draining.
    let lasts = |taint: &Field| {
        taint.get("effect").text() != "PreferNoSchedule" && !taint.get("key").text().starts_with("node.kubernetes.io/")
    };
    let is_barred = |taint: &Field<'a>| {
        (tolerations.is_list() || !tolerations.is_set())
            && !tolerations.items().any(|toleration| tolerates(toleration, *taint))
    };
    node.at(&["spec", "taints"]).items().filter(lasts).find(is_barred)
}

/// The Nodes whose whole size is enough for these blocks together.
fn with_room<'a>(context: &Context<'_, 'a>, blocks: &[Field<'a>], mut nodes: Vec<Field<'a>>) -> Option<Vec<Field<'a>>> {
    let entries = blocks.iter().flat_map(|block| block.get("requests").entries().chain(block.get("limits").entries()));
    let is_nodes = |name: &&str| {
        matches!(*name, "cpu" | "memory" | "ephemeral-storage") || name.starts_with("hugepages-") || name.contains('/')
    };
    let mut seen = FxHashSet::default();
    for resource in
        context.capped(Cap::ResourceNames, entries.map(Field::key).filter(is_nodes).filter(|name| seen.insert(*name)))
    {
        let requests = || {
            blocks
                .iter()
                .map(|block| effective_request(*block, resource))
                .filter_map(|field| Some((field.quantity()?.thousandths().max(0), field)))
        };
        let total = Quantity::from_thousandths(
            requests().fold(0i128, |total, request| total.saturating_add(request.0)).cast_unsigned(),
        );
        // Every Node has the standard resources, so one that reports none of them has not said.
        let is_standard = !resource.contains('/') && !resource.starts_with("hugepages-");
        let size = |node: Field<'a>| {
            let sizes = node.at(&["status", "allocatable"]);
            sizes.get(resource).quantity().or_else(|| (!is_standard && sizes.has_children()).then_some(Quantity::ZERO))
        };
        let left = narrow(context, &nodes, 2, |node| size(node).is_none_or(|size| size >= total))?;
        if left.is_empty() {
            let (largest, most) =
                (requests().max_by_key(|request| request.0)?.1, nodes.iter().filter_map(|node| size(*node)).max()?);
            say!(
                context,
                Rule::NoNodeFits.at(largest),
                "a pod requests {total}, and the largest Node that would do has {most}",
                "request less, or add a Node that has more"
            );
            return None;
        }
        nodes = left;
    }
    Some(nodes)
}

fn enough<'a>(context: &Context<'_, 'a>, group: &PodGroup<'_, 'a>, nodes: &[Field<'a>]) {
    let Some((replicas, field)) = group.replicas().filter(|replicas| replicas.0 > 1) else { return };
    let fault = Rule::TooFewNodes.at(field);
    let one_each = group
        .fact
        .and_then(|fact| fact.one_per_node())
        .is_some_and(|when| group.scope.allows(when, Default::default()));
    let terms =
        context.capped(Cap::Selectors, group.anti_affinity().into_iter().flat_map(|rules| rules.get(REQUIRED).items()));
    let labels = group.labels();
    let own_terms =
        terms.filter(|term| !term.get("namespaces").is_set() && labels.surely_match(term.get("labelSelector")));
    for key in own_terms.map(|term| term.get("topologyKey").text()).chain(one_each.then_some(HOSTNAME)) {
        // A Node without the label is in no domain, and takes any number of pods.
        let domain = |node: &Field<'a>| {
            label(*node, key).or_else(|| node.at(&["metadata", "name"]).str().filter(|_| key == HOSTNAME))
        };
        let Some(domains) = nodes.iter().map(domain).collect::<Option<FxHashSet<_>>>() else { continue };
        let (count, shown) = (domains.len() as u64, Shortened(key, 64));
        if count < replicas && key == HOSTNAME {
            return say!(
                context,
                fault,
                "{replicas} pods need a Node each, and only {count} would do",
                "lower the count, add Nodes, or let the pods share one"
            );
        } else if count < replicas {
            return say!(
                context,
                fault,
                "{replicas} pods need a {shown} each, and the Nodes have only {count}",
                "lower the count, or make the anti-affinity preferred"
            );
        }
    }
}
