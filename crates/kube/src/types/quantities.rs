//! Single amounts: their syntax, their sign, and units that are legal but absurd.

use crate::check::Check;
use crate::shape::Ty;

pub const AMOUNT: Ty = Ty::Then(&Ty::Any, Check::AnyAmount);
pub const STORAGE_SIZE: Ty = Ty::Then(&Ty::Any, Check::StorageSize);
