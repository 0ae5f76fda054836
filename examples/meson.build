if host_machine.system() == 'emscripten'
  subdir('web')
  subdir_done()
endif

executable('minimal-example', 'minimal.c', dependencies: carc_static_dep)

common = files('common/arguments.c', 'common/files.c', 'common/results.c', 'common/setup.c', 'common/terminal.c')
foreach name, sources : {
  'demo': ['demo.c'],
  'simulate': ['simulate/main.c', 'simulate/report.c'],
  'play': ['play/board.c', 'play/commands.c', 'play/main.c', 'play/menu.c', 'play/session.c', 'play/sketch.c', 'play/table.c'],
  'replay': ['replay.c'],
}
  executable(name + '-example', sources, common, dependencies: carc_static_dep)
endforeach
