; Where a bolt strikes.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.2
size = 3.6
alpha = 0:1 1:0
colour = #b0e0ff

[emitter arcs]
sprite = powers/bolt
blend = add
frame_rate = 24
burst = 3
life = 0.15 0.3
size = 0.35 0.45
angle = 0 360

[emitter sparks]
sprite = specks/streak
blend = add
burst = 8
life = 0.2 0.4
speed = 250 600
drag = 5
size = 0.3 0.55
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#90e0ff 1:#4060ff
