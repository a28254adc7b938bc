; A flaming pearl is shot down.
version = 1

[emitter sparks]
sprite = specks/sparkle
blend = add
burst = 12
life = 0.35 0.6
speed = 200 480
drag = 5
size = 0.8 1.4
growth = 0:1 1:0.2
colour = 0:#ffffff 1:#30f0c0
