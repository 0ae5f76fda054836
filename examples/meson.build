if host_machine.system() == 'emscripten'
  subdir('web')
  subdir_done()
endif

executable('minimal-example', 'minimal.c', dependencies: carc_static_dep)

example_common = files(run_command(list_files, meson.current_source_dir() / 'common/*.c', check: true).stdout().split())
foreach name : ['demo', 'simulate', 'play', 'replay']
  found = run_command(list_files, meson.current_source_dir() / name + '.c', meson.current_source_dir() / name / '*.c', check: true).stdout().split()
  if found.length() > 0
    executable(name + '-example', found, example_common, dependencies: carc_static_dep)
  endif
endforeach
