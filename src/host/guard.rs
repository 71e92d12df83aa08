//! Keeps a list from being sent without RBAC: the host would wait for it forever.
//!
//! An access review must name policy-server's account, and no host call tells it. But a get fails at once, and the
//! API server's refusal names who asked. A setting could name the wrong account, and the list would hang again.

use std::cell::OnceCell;

use cr_preflight_engine::Failure;

use super::calls::{self, Target};
use super::errors::HostError;

/// What Kubewarden's chart runs policy-server as.
const DEFAULT_ACCOUNT: &str = "system:serviceaccount:kubewarden:policy-server";

#[derive(Default)]
pub struct Guard {
    account: OnceCell<String>,
}

impl Guard {
    /// Fails only on evidence: where the host gives none, the list may well work.
    pub fn check(&self, target: Target) -> Result<(), HostError> {
        let is_refused = match self.account.get() {
            Some(account) => may_not_list(account, target),
            None => match calls::probe(target) {
                Err(HostError::Forbidden { user: Some(user) }) => {
                    may_not_list(self.account.get_or_init(|| user), target)
                }
                // The get was allowed, so we are the default account only if that may get too.
                Ok(_) | Err(HostError::NoSuchObject) => {
                    may_not_list(DEFAULT_ACCOUNT, target) && calls::can_i(DEFAULT_ACCOUNT, "get", target) == Some(true)
                }
                Err(error @ HostError::Failed(Failure::NotGranted | Failure::NotServed)) => return Err(error),
                Err(_) => false,
            },
        };
        if is_refused { Err(HostError::Forbidden { user: None }) } else { Ok(()) }
    }
}

/// With `list` but no `watch`, the host would serve its first snapshot forever.
fn may_not_list(user: &str, target: Target) -> bool {
    ["list", "watch"].into_iter().any(|verb| calls::can_i(user, verb, target) == Some(false))
}
