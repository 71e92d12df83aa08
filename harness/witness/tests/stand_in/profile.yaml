# Some of this is wrong on purpose, and of `portName` it knows only the length.
name: widgets
title: Widgets
upstream: {repo: example/widgets, tag: v1.0.0}
kinds:
- group: example.com
  kind: Widget
  plural: widgets
  versions: [v1]
  source: controller.rs
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: create}
  - {path: spec.helper.resources, type: resources, complete: true, defaults: create}
  constraints:
  - {id: colour, path: spec.colour, check: {noneOf: [black]}, why: &why the stand-in fails}
  - {id: port-name, path: spec.portName, check: {name: {maxLength: 15}}, why: *why}
  - {id: depth, path: spec.depth, check: &digit {atMost: 9}, why: *why}
  - {id: heat, path: spec.heat, check: *digit, why: *why}
  - {id: speed, path: spec.speed, check: *digit, why: *why}
  - {id: voltage, path: spec.voltage, check: *digit, why: *why}
  - {id: weight, path: spec.weight, check: *digit, why: *why}
  - {id: height, path: spec.height, check: *digit, why: *why}
  - {id: room, path: spec.room, check: {noneOf: ["0"]}, why: *why}
  - {id: legacy, path: spec.legacy, check: ignored, why: *why}
  - {id: shade, path: spec.shade, check: ignored, why: *why}
  - {id: disk, path: spec.disk, check: immutable, why: *why}
  - {id: shade-immutable, path: spec.shade, check: immutable, why: *why}
  - {id: wing, path: spec.wing, when: [{path: spec.tail}], check: forbidden, why: *why}
