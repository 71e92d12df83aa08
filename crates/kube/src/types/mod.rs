//! Kubernetes' types, each as a [`Shape`](crate::shape::Shape).

pub mod affinity;
pub mod budget;
pub mod claim;
pub mod container;
pub mod env;
pub mod handlers;
pub mod labels;
pub mod mounts;
pub mod network;
pub mod pod;
pub mod ports;
pub mod quantities;
pub mod resources;
pub mod security;
pub mod service;
pub mod spread;
pub mod storage_drivers;
pub mod tolerations;
pub mod volumes;
