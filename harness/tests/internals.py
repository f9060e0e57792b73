"""The private names that tests use, so that moving one changes only this file."""

# ruff: noqa: F401
from wireproof.bugs import assess, scoring
from wireproof.cassettes import cassette_cases, client
from wireproof.cassettes.client import ATTEMPTS
from wireproof.cassettes.conformance import standings
from wireproof.cassettes.planning import Selection as RecordingSelection
from wireproof.cassettes.planning import from_cases, limited
from wireproof.cassettes.probes import probed_rule
from wireproof.cassettes.servers import Server, find_server
from wireproof.cassettes.store import read_cassette, read_server, server_folders
from wireproof.cli.common import open_run
from wireproof.cli.init import init
from wireproof.clients import grading, playing
from wireproof.clients.file import builtin_names, load_client
from wireproof.clients.tasks import TASKS
from wireproof.contract.native_replies import load_reply
from wireproof.contract.rules import RULES
from wireproof.core import paths
from wireproof.core.facts import KINDS, Call, Offered, Tool, ToolName, is_about
from wireproof.core.findings import HARMS, Feature, Finding, Rule
from wireproof.core.payload import (
    MAX_BYTES,
    MAX_DEPTH,
    Event,
    Payload,
    Unreadable,
    data_in,
    to_bytes,
    to_json,
)
from wireproof.core.phases import PHASES
from wireproof.drivers import process_protocol
from wireproof.drivers.base import ClientRequest, Driver, ProviderReply
from wireproof.drivers.choice import open_driver
from wireproof.drivers.config import pairs_named
from wireproof.drivers.deadlines import within
from wireproof.drivers.gateway.addressing import Steering
from wireproof.drivers.gateway.delivery import reply_for
from wireproof.drivers.python import PythonDriver, load_adapter
from wireproof.errors import SetupError
from wireproof.formats import rules as formats_rules
from wireproof.formats import schemas
from wireproof.formats.base.framing import Framing, ServerSentEvents
from wireproof.formats.base.harm import fault_of
from wireproof.formats.base.http import Refusal
from wireproof.formats.base.variations import Variation
from wireproof.formats.base.writing import (
    BY_WORD,
    FEWEST_EVENTS,
    Chunking,
    Generation,
    ToolCall,
    Usage,
    whole,
    words,
)
from wireproof.formats.dialects import at_url, meanings, shipped, shipped_names
from wireproof.formats.guessing import guess
from wireproof.formats.lint import MAX_REPEATS, betas_in, catalogue, lint
from wireproof.formats.reading import fold, read
from wireproof.formats.registry import FORMATS, PAIRS, Format, traits
from wireproof.formats.schemas import catalogue as schemas_catalogue
from wireproof.formats.schemas import check
from wireproof.formats.schemas.loading import shapes
from wireproof.fuzzing import campaign
from wireproof.fuzzing.campaign import Campaign
from wireproof.fuzzing.drawing import no_files_left, search
from wireproof.fuzzing.examples import sources
from wireproof.fuzzing.playing import as_json
from wireproof.fuzzing.saving import as_yaml
from wireproof.judge import VERDICTS, compare, harm, judge_prefix, judge_refusal, judge_signatures, subjects
from wireproof.judge.adaptations import ADAPTATIONS
from wireproof.judge.comparison import aliases
from wireproof.judge.harm import harm_of
from wireproof.judge.json_schema import walk
from wireproof.profiles.hosted import COMPATIBLE, HOSTED
from wireproof.profiles.models import UNKNOWN
from wireproof.provider import Attempt, Reply, StandIn, model, responding, server
from wireproof.provider.examples import example
from wireproof.provider.model import SIGNATURE, TEXT, default_reply
from wireproof.report.bugs import http_line, wording
from wireproof.report.compact import compact
from wireproof.report.integrity import read_whole_run
from wireproof.report.junit import junit
from wireproof.report.listing import listing
from wireproof.report.markdown import markdown, markdown_page
from wireproof.report.overview import overview
from wireproof.report.routes import routes, shown_routes, without_repeats
from wireproof.report.schema import results_schema
from wireproof.report.site import links
from wireproof.report.site.comparison import comparisons
from wireproof.report.site.entries import entries
from wireproof.report.site.folder import RECORD, write_site
from wireproof.report.site.pages import site_files
from wireproof.report.terms import GRADES
from wireproof.results import (
    CaseInfo,
    Diagnostic,
    Evidence,
    Provenance,
    Recording,
    Result,
    Run,
    read_run,
    write_run,
)
from wireproof.runner import pool, rules, running
from wireproof.runner.baseline import Baseline, baseline_file, read_baseline, standing, updated
from wireproof.runner.contract import contract_tasks
from wireproof.runner.expected import add_expected
from wireproof.runner.merging import merge
from wireproof.runner.playing import Detail
from wireproof.runner.running import run, run_of, settle
from wireproof.runner.sampling import Entry, Sample
from wireproof.runner.selection import Selection, parse_pairs
from wireproof.runner.tasks import Task
from wireproof.suite import framing, hosting, load_cases
from wireproof.suite.cases import DEFAULT_API_VERSION, Error
from wireproof.suite.framing import as_sent
from wireproof.suite.generated import generated_cases, keywords, replies, requests
from wireproof.suite.generated.pairwise import allows, rows
from wireproof.suite.generated.samples import Sampler
from wireproof.suite.generated.validity import faults
from wireproof.suite.loading import bundled
from wireproof.suite.recordings import files, layouts, read_recordings
from wireproof.suite.tailoring import tailor
from wireproof.suite.traffic import reply_phase, traffic_cases
from wireproof.suite.variations import Source, bundles, expansion, payload_of, table
from wireproof.tap import Judging, Pair, Pairing, Tap, View
from wireproof.watch import Settings, Watch
