use serde_json::json;

use super::*;
use crate::schema::{Dialect, Schema};

fn run(rule: &str) -> Result<bool, Failure> {
    let schema = json!({"properties": {
        "set": {"x-kubernetes-list-type": "set"},
        "wait": {"type": "string", "format": "duration"},
        "ratio": {"type": "number"},
        "gone": {"nullable": true},
    }});
    let new = json!({"set": [1, 2], "list": [1, 2], "wait": "2 days", "ratio": 1, "gone": null, "namespace": "é", "max-age": 3});
    let old = json!({"set": [2, 1], "list": [2, 1]});
    let inputs = Inputs::new(&new, Some(&old), Schema::new(&schema, Dialect::Crd));
    compiled(rule).holds(&inputs, false, &mut Budget::default())
}

#[test]
fn rules_that_hold_in_the_api_server_hold() {
    for rule in [
        "self.set == oldSelf.set && self.list != oldSelf.list",
        "self.?absent.deeper.orValue(1) == 1 && !self.?absent.hasValue() && self.?list[0].value() == 1",
        "self.?ratio.optMap(r, type(r) == double && r / 2.0 == 0.5).orValue(false)",
        "!has(self.gone) && size(self.__namespace__) == 1 && self.max__dash__age == 3",
        "self.wait == duration('48h') && duration('1m30s').getSeconds() == 90",
        "self.absent == 1 || true",
        "[0, 1].exists(n, 1 / n == 1) && !([0, 1].all(n, 1 / n == 2))",
        "self.list.all(i, n, n == i + 1) && {'a': 1}.exists(k, v, k == 'a' && v == 1)",
        "self.list.map(n, n * 2).filter(n, n > 2) == [4] && self.list.exists_one(n, n == 2)",
        "quantity('1Gi').isGreaterThan(quantity('1G')) && cidr('10.0.0.0/8').containsIP('10.1.2.3')",
        "url('https://example.com:443').getPort() == '443' && url('s3://b').getEscapedPath() == ''",
        "url('/a?k=v').getQuery()['k'] == ['v'] && !isURL('example.com')",
        "!'٤'.matches('\\\\d') && 'a/b'.find('^[^/]+') == 'a' && 'a,b'.split(',').size() == 2",
        "format.dns1123Label().validate('A').hasValue() && sets.contains(self.list, [2])",
    ] {
        assert_eq!(run(rule), Ok(true), "{rule}");
    }
}

#[test]
fn the_servers_errors_are_told_from_our_limits() {
    for rule in ["self.absent == 1", "self.list[2] == 1", "quantity('1GB').sign() == 1", "int('x') == 1", "1 / 0 == 1"]
    {
        assert!(matches!(run(rule), Err(Failure::Error(_))), "{rule}");
    }
    let nested = format!("{}true{}", "(".repeat(3000), ")".repeat(3000));
    let chained = format!("{}1 == 1", "1+".repeat(5000));
    let costly = "lists.range(9999).all(a, lists.range(9999).all(b, a + b >= 0))";
    for rule in ["self.novel()", "self.absent == 1 || self.novel()", "self ==", "", &nested, &chained, costly] {
        assert!(matches!(run(rule), Err(Failure::Unsupported(_))), "{rule}");
    }
}
