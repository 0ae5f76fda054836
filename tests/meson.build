criterion = dependency('criterion', required: tests)
jansson = dependency('jansson', required: tests)
threads = dependency('threads')
shared_folder = meson.project_source_root() / '..' / 'shared'
test_include = [include_directories('.'), private_include]
test_args = ['-D_POSIX_C_SOURCE=200809L', '-DTESTS_FOLDER="@0@"'.format(meson.current_source_dir())]

executable('speed', run_command(list_files, meson.current_source_dir() / 'bench/*.c', check: true).stdout().split(), c_args: test_args, dependencies: [carc_static_dep, threads])

stand_ins = executable('stand-ins', 'stand_ins/stand_ins.c', 'stand_ins/greedy.c', dependencies: carc_static_dep)
test('stand-ins', stand_ins, args: ['150'], suite: 'slow', timeout: 900)

threaded = executable('threads', 'threads/threads.c', c_args: test_args, dependencies: [carc_static_dep, threads])
test('threads', threaded, timeout: 300)

if not criterion.found() or not jansson.found()
  subdir_done()
endif

reference = executable('replay-reference', run_command(list_files, meson.current_source_dir() / 'reference/*.c', check: true).stdout().split(), c_args: test_args, dependencies: [carc_static_dep, jansson])

test('reference', find_program('reference/replay_shared.sh'), args: [reference, shared_folder / 'reference' / 'games'], timeout: 300)

test_support = static_library(
  'test-support',
  run_command(list_files, meson.current_source_dir() / 'support/*.c', check: true).stdout().split(),
  c_args: test_args,
  include_directories: test_include,
  dependencies: [carc_static_dep, criterion, jansson],
  override_options: ['optimization=2'],
)

# The robust suite shares these with the programs below and with .ci/fuzz.sh.
fuzz_targets = static_library(
  'fuzz-targets',
  'fuzz/api.c',
  'fuzz/exercise.c',
  'fuzz/odd_tiles.c',
  'fuzz/parsers.c',
  'formats/result.c',
  'limits/inputs.c',
  c_args: test_args,
  include_directories: test_include,
  link_with: test_support,
  dependencies: carc_static_dep,
)
soak = executable('soak', 'soak/soak.c', c_args: test_args, include_directories: test_include, link_with: fuzz_targets, dependencies: carc_static_dep)
foreach name, source : {'input-limits': 'limits/limits.c', 'keep-formats': 'formats/keep.c'}
  executable(name, source, c_args: test_args, include_directories: test_include, link_with: fuzz_targets, dependencies: carc_static_dep)
endforeach
test('soak', soak, args: ['5000'], timeout: 900)

foreach suite : ['robust', 'core', 'generic', 'slow', 'expansions', 'maps', 'tiles', 'followers', 'board', 'games', 'render', 'bot', 'train']
  found = run_command(list_files, meson.current_source_dir() / suite / '*.c', check: true).stdout().split()
  if found.length() > 0
    program = executable(
      'test-' + suite,
      found,
      c_args: test_args,
      include_directories: test_include,
      link_with: [fuzz_targets, test_support],
      dependencies: [carc_static_dep, criterion, jansson, threads],
      override_options: ['optimization=0', 'warning_level=2'],
    )
    test(suite, program, suite: suite == 'slow' ? 'slow' : 'quick', timeout: 900)
  endif
endforeach
