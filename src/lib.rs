//! Finds the mistakes that keep a custom resource from ever working.
